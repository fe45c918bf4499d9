/**
 * A React Three Fiber app in strict mode. `app.show(props)` renders an effect on a ship, or with no props
 * nothing, and `app.draw()` is one frame of 50 ms.
 */
export const fiberApp = `
  import { StrictMode, useEffect } from 'react';
  import { createRoot } from 'react-dom/client';
  import { Canvas, useThree } from '@react-three/fiber';
  import { ParticleEffect, ParticleWorld, useParticles } from 'sparkfield/fiber';

  const events = [];
  const root = createRoot(document.body.appendChild(document.createElement('main')));
  let time = 0;

  function Probe({ done }) {
    app.get = useThree((state) => state.get);
    useEffect(() => void setTimeout(done));
  }
  const Hook = () => void (app.hooked = useParticles());

  function Scene({ ship = [0, 0, 0], world, twice, ...props }) {
    const effects = (
      <group position={ship}>
        <ParticleEffect
          {...structuredClone(props)}
          onReady={(play) => (events.push('ready'), (app.play = play))}
          onFinished={() => events.push('finished')}
          onError={(error) => events.push(error.path)}
        />
        {twice && <ParticleEffect effect={props.effect} position={[0, -40, 0]} />}
        <Hook />
      </group>
    );
    return world ? <ParticleWorld {...world} onError={(error) => events.push(error.path)}>{effects}</ParticleWorld> : effects;
  }

  globalThis.app = {
    events,
    worlds: () => app.get().scene.children.flatMap((child) => child.world ?? []),
    draw: () => app.get().advance((time += 0.05)),
    unmount: () => root.unmount(),
    show: (props, frameloop = 'never') => new Promise((done) => root.render(
      <StrictMode>
        <Canvas frameloop={frameloop} style={{ width: 200, height: 160 }} camera={{ fov: 90, position: [0, 0, 80] }}>
          <StrictMode>
            {props && <Scene {...props} />}
            <Probe done={done} />
          </StrictMode>
        </Canvas>
      </StrictMode>,
    )),
  };`;
