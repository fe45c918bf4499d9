// Ties some plays to a screen, a camera and a clock, for as long as any of them lasts.
import { watchMotionPreference } from '../stage/motion-preference.js';
import { type Cleanups, listen, runCleanups, setStyles } from '../stage/mount.js';
import { openOverlayBox, overlayCamera } from '../stage/overlay.js';
import { Loop } from '../stage/pacing.js';
import { PointerTracker } from '../stage/pointer-tracker.js';
import { Rig } from '../stage/rig.js';
import { Screen } from '../stage/screen.js';
import type { GlSurface } from '../stage/surface.js';
import { openTarget } from '../stage/target.js';
import { drawInOrder } from './batch.js';
import type { Compiled } from './compiled.js';
import { Painter } from './painter.js';
import type { LoadPictures, Owner, Play } from './play.js';

/** Seconds. After a stall, catching up in full would cause the next one. */
const longestFrame = 0.1;

/** By what they fill. That of the document is over the page. */
const players = new WeakMap<Node, Player>();

export class Player implements Owner {
  readonly screen: Screen;
  prefersStill: boolean;

  readonly #plays = new Set<Play>();
  readonly #cleanups: Cleanups;
  readonly #surface: GlSurface;
  readonly #rig = new Rig(() => {});
  readonly #pointer: PointerTracker;
  readonly #camera = new Float32Array(33);
  /** What the canvas is cleared to, premultiplied. */
  #underlay = [0, 0, 0, 0];
  #showsPage = true;
  #raise: (() => void) | undefined;
  #isStale = false;
  readonly #loop = new Loop(
    () => this.screen.visible && this.#some((play) => this.#isStale || (play.isShown && !play.isStill)),
    (elapsed) => this.#guarded(() => this.#tick(Math.min(elapsed / 1000, longestFrame))),
  );

  private constructor(target: Element | ShadowRoot, cleanups: Cleanups) {
    const opened = openTarget(target, false, cleanups);
    this.#cleanups = cleanups;
    this.#surface = opened.surface;
    this.screen = new Screen(opened, this.#rig, cleanups);
    this.#pointer = new PointerTracker(target.ownerDocument, () => this.changed());
    cleanups.push(() => this.#pointer.stop());
    this.prefersStill = watchMotionPreference(cleanups, (isStill) => {
      this.prefersStill = isStill;
      this.changed();
    });
    listen(cleanups, opened.surface.gl.canvas, 'webglcontextrestored', () => this.screen.wiped());
    this.screen.changed = (wiped) =>
      this.#guarded(() => {
        if (wiped) for (const play of this.#plays) this.#showView(play);
        // Drawing now, not in the next frame, keeps a resize from flashing an empty canvas.
        if (wiped && this.screen.visible) this.#draw();
        this.changed();
      });
  }

  /** The first play in an element frames it, as on a stage. Throws if there is no WebGL2. */
  static show(
    play: Play,
    { view }: Compiled,
    target: Element | ShadowRoot | undefined,
    load?: LoadPictures,
  ): void {
    const key = target ?? document;
    let player = players.get(key);
    if (!player) {
      const cleanups: Cleanups = [() => players.delete(key)];
      try {
        player = target ? Player.#filling(target, view, play, cleanups) : Player.#overPage(cleanups);
      } catch (error) {
        runCleanups(cleanups);
        throw error;
      }
      players.set(key, player);
    }
    player.#add(play, load);
  }

  static #overPage(cleanups: Cleanups): Player {
    const { box, raise, remove } = openOverlayBox();
    cleanups.push(remove);
    const player = new Player(box, cleanups);
    player.#rig.set(overlayCamera);
    player.#raise = raise;
    return player;
  }

  static #filling(
    target: Element | ShadowRoot,
    view: Compiled['view'],
    play: Play,
    cleanups: Cleanups,
  ): Player {
    const player = new Player(target, cleanups);
    if (view) player.#rig.suggest(view);
    if (!view?.background) return player;
    const setBackground = (color: string) =>
      cleanups.push(
        setStyles(player.screen.canvas as HTMLElement, {
          'background-color': color,
          color: 'inherit',
          'color-scheme': 'inherit',
        }),
      );
    if ('pageColor' in view.background) {
      setBackground(view.background.pageColor);
      return player;
    }
    const [red, green, blue, alpha] = view.background;
    player.#showsPage = alpha < 1;
    // Light added to a white background would vanish, so that goes under the finished picture. What multiplies,
    // and so adds none of its own colour, needs it there first.
    if (play.batches.some(({ look }) => look.blend[0] === 0)) {
      player.#underlay = [red * alpha, green * alpha, blue * alpha, alpha];
    } else {
      setBackground(`rgb(${255 * red} ${255 * green} ${255 * blue} / ${alpha})`);
    }
    return player;
  }

  changed(): void {
    this.#isStale = true;
    this.#update();
  }

  #add(play: Play, load: LoadPictures | undefined): void {
    this.#plays.add(play);
    play.cleanups.push(() => {
      this.#plays.delete(play);
      if (!this.#plays.size) runCleanups(this.#cleanups);
      this.changed();
    });
    this.#raise?.();
    this.#link(play);
    this.#showView(play);
    play.join(this, load);
  }

  /** The device links them while the first frame is on its way. */
  #link({ batches }: Play): void {
    const { gl } = this.#surface;
    if (!gl.isContextLost()) for (const { look } of batches) Painter.of(gl).link(look);
  }

  #showView({ simulation }: Play): void {
    simulation.setView(this.#rig.get('target'), this.#rig.extent());
  }

  #some(holds: (play: Play) => boolean): boolean {
    return [...this.#plays].some(holds);
  }

  /** Ends the plays that are over or would wait for nothing, and starts or stops whatever the others need. */
  #update(): void {
    const isOverPage = this === players.get(document);
    const { visible } = this.screen;
    for (const play of this.#plays) {
      const isOver = play.isStarted && !play.simulation.count;
      const hasNoStill = play.isStill && (isOverPage || !play.isEndless);
      const isMissed = isOverPage && !visible && !play.isEndless;
      if (isOver || hasNoStill || isMissed) play.end();
    }
    if (visible && this.#some((play) => play.needsPointer)) this.#pointer.start();
    else this.#pointer.stop();
    this.#loop.update();
  }

  #tick(seconds: number): void {
    const pointer = this.#pointer.take();
    for (const play of this.#plays) if (seconds) play.advance(seconds, ...pointer);
    this.#draw();
    this.screen.checkHidden();
    this.#update();
  }

  #draw(): void {
    const { gl, canvas } = this.#surface;
    const camera = this.#camera;
    const painter = Painter.of(gl);
    for (const play of this.#plays) this.#link(play); // A context that was lost has none.
    painter.checkLinks();
    this.#isStale = false;
    this.#rig.write(camera.subarray(0, 16), camera.subarray(16, 32));
    camera[32] = canvas.height;
    this.#surface.begin?.();
    gl.viewport(0, 0, canvas.width, canvas.height);
    gl.clearColor(...(this.#underlay as [number, number, number, number]));
    gl.clear(gl.COLOR_BUFFER_BIT);
    for (const { isShown, batches, inputs, pictures } of this.#plays) {
      const scene = { camera, showsPage: this.#showsPage, lists: inputs.lists, pictures };
      if (isShown) drawInOrder(batches, (batch, from, to) => painter.draw(batch, from, to, scene));
    }
    this.#surface.end?.();
  }

  /** For work that has no caller to throw to. It would fail again every frame, so the plays end. */
  #guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      for (const play of this.#plays) play.fail(error);
    }
  }
}
