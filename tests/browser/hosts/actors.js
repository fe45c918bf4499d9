// Characters for scenes.js. Each is a strip 20 wide, from y = 0 to 40, that faces the camera. Its upper half is
// red and its lower half blue. `bend` turns a bone at its foot about z, and `widen` weighs a target that doubles its width.
const picture = `
  const picture = Object.assign(document.createElement('canvas'), { width: 8, height: 64 });
  const pen = picture.getContext('2d');
  ['#f00', '#00f'].forEach((color, i) => Object.assign(pen, { fillStyle: color }).fillRect(0, 32 * i, 8, 32));`;

export const threeActor = `
  app.actor = () => {
    ${picture}
    const geometry = new THREE.PlaneGeometry(20, 40, 1, 4).translate(0, 20, 0);
    const { position } = geometry.attributes;
    const each = (Type, entry) => new Type(Array.from({ length: position.count }, (_, i) => entry(i)).flat(), entry(0).length);
    geometry.setAttribute('skinIndex', each(THREE.Uint16BufferAttribute, () => [1, 0, 0, 0]));
    geometry.setAttribute('skinWeight', each(THREE.Float32BufferAttribute, () => [1, 0, 0, 0]));
    geometry.morphAttributes.position = [each(THREE.Float32BufferAttribute, (i) => [2 * position.getX(i), position.getY(i), 0])];
    const mesh = new THREE.SkinnedMesh(geometry, new THREE.MeshBasicMaterial({ map: app.texture(picture) }));
    const bones = [new THREE.Bone(), new THREE.Bone()];
    mesh.add(bones[0].add(bones[1])).updateMatrixWorld();
    mesh.bind(new THREE.Skeleton(bones));
    return {
      object: app.group().add(mesh),
      bend: (radians) => (bones[1].rotation.z = radians),
      widen: (share) => (mesh.morphTargetInfluences[0] = share),
    };
  };
  app.box = (parent) => parent.add(new THREE.Mesh(new THREE.BoxGeometry(), paint({ color: '#444' }))).children.at(-1);
  app.scale = (object, ...scale) => object.scale.set(...scale);`;

export const babylonActor = `
  import { Bone } from '@babylonjs/core/Bones/bone.js';
  import { Skeleton } from '@babylonjs/core/Bones/skeleton.js';
  import { MorphTarget } from '@babylonjs/core/Morph/morphTarget.js';
  import { MorphTargetManager } from '@babylonjs/core/Morph/morphTargetManager.js';
  app.actor = () => {
    ${picture}
    const mesh = Object.assign(CreatePlane('actor', { width: 20, height: 40 }), { layerMask: 1 });
    mesh.position.y = 20;
    mesh.bakeCurrentTransformIntoVertices();
    mesh.material = Object.assign(paint({ color: '#ffffff' }), { diffuseTexture: app.texture(picture) });
    const each = () => Array(4).fill([1, 0, 0, 0]).flat();
    mesh.setVerticesData('matricesIndices', each(), false, 4).setVerticesData('matricesWeights', each(), false, 4);
    mesh.skeleton = new Skeleton('bones', 'bones', scene);
    const bone = new Bone('upper', mesh.skeleton, new Bone('root', mesh.skeleton));
    const wide = new MorphTarget('wide', 0);
    wide.setPositions(mesh.getVerticesData('position').map((place, i) => (i % 3 ? place : 2 * place)));
    (mesh.morphTargetManager = new MorphTargetManager()).addTarget(wide);
    return {
      object: (mesh.parent = app.group()),
      bend: (radians) => bone.setRotation(new Vector3(0, 0, radians)),
      widen: (share) => (wide.influence = share),
    };
  };
  app.box = (parent) => Object.assign(CreateBox('box'), { parent, material: paint({ color: '#444444' }), layerMask: 1 });
  app.scale = (node, ...scale) => node.scaling.set(...scale);`;
