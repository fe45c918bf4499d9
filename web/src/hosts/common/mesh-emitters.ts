// Plays that emit from objects of the host's scene, as those are posed in each frame.
import type { EffectInput } from '../../world/effect-input.js';
import type { Play, PlayOptions, World } from '../../world/index.js';
import { Leaders } from '../../world/leaders.js';
import { PlayHandle } from '../../world/play.js';
import { Anchor, Attachments, type Locator } from './attachments.js';
import { PosedMesh, type UnreadPart } from './posed-mesh.js';

interface Source<Node> {
  readonly anchor: Anchor<Node>;
  readonly mesh: PosedMesh;
}

/** A model's own turn and scale are often only those of its file, and it is hidden while it dissolves. */
function placesOf<Node>(locator: Locator<Node>): Locator<Node> {
  const matrix = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
  return {
    begin: (current) => locator.begin(current),
    shownIn: () => locator,
    locate(node, current) {
      const whole = locator.locate(node, current);
      for (let i = 12; whole && i < 15; i++) matrix[i] = whole[i]!;
      return whole && matrix;
    },
  };
}

export class MeshEmitters<Node> {
  readonly #sources: Leaders<Source<Node>>;
  /** For those that have no parent. */
  readonly #places: Attachments<Node>;

  constructor(
    private readonly world: World,
    private readonly attachments: Attachments<Node>,
    private readonly locator: Locator<Node>,
    private readonly partsOf: (node: Node, locator: Locator<Node>) => UnreadPart[],
  ) {
    this.#sources = new Leaders(world);
    this.#places = new Attachments(world, placesOf(locator));
  }

  play(effect: EffectInput, node: Node, parent: Node | undefined, options: PlayOptions): Play {
    const mesh = new PosedMesh(this.partsOf(node, this.locator));
    this.locator.begin(false);
    const anchor = new Anchor(node, this.locator);
    mesh.pose();
    const play = (parent ? this.attachments : this.#places).play(effect, parent ?? node, {
      ...options,
      mesh: mesh.wired,
    });
    this.#sources.add(play, { anchor, mesh });
    return play;
  }

  /** Runs before the steps, and before other plays follow their parents. */
  update(seconds: number): void {
    const followers = this.#sources.followers();
    if (!followers.length) return;
    this.locator.begin(false);
    for (const {
      play,
      leader: { anchor, mesh },
    } of followers) {
      if (!anchor.find(false)) continue;
      if (anchor.jumps) play.teleport();
      PlayHandle.poseMesh(
        play,
        mesh.pose(),
        seconds > 0 ? seconds * this.world.timeScale * play.timeScale : 0,
      );
      if (mesh.awaited.size) this.#paint(play, mesh);
    }
    this.#places.follow(false);
  }

  #paint(play: Play, { awaited }: PosedMesh): void {
    for (const [paint, read] of awaited) {
      const picture = read();
      if (picture && awaited.delete(paint)) PlayHandle.paintMesh(play, paint, picture);
    }
  }
}
