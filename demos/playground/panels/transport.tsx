import { IconButton } from '../controls/icons.js';
import { Choice } from '../controls/inputs.js';
import { busy, setTransport, shown, togglePlay, transport } from '../model/playback.js';
import { useStore } from '../model/store.js';
import { STEPS_A_SECOND } from '../model/timeline.js';

const LENGTHS = ['2', '5', '10', '20', '60'];
const COLUMNS = 200;

const stepBy = (steps: number) => setTransport({ playing: false, step: transport.value.step + steps });

/** How many particles lived at each moment played so far. */
function outline(population: readonly number[], length: number): string {
  const counts = Array.from(
    { length: COLUMNS + 1 },
    (_, i) => population[Math.round((i * length) / COLUMNS)],
  ).filter((count) => count !== undefined);
  const most = Math.max(1, ...counts);
  return `0,1 ${counts.map((count, i) => `${i},${1 - (0.85 * count) / most}`).join(' ')} ${Math.max(0, counts.length - 1)},1`;
}

export function Transport() {
  const { playing, step, length } = useStore(transport);
  const { population } = useStore(shown);
  const isBusy = useStore(busy);
  const time = `${(step / STEPS_A_SECOND).toFixed(2)} s`;
  return (
    <div class="transport" aria-busy={isBusy}>
      <IconButton icon="restart" label="Restart" onClick={() => setTransport({ step: 0 })} />
      <IconButton icon="back" label="Step back" onClick={() => stepBy(-1)} />
      <IconButton icon={playing ? 'pause' : 'play'} label={playing ? 'Pause' : 'Play'} onClick={togglePlay} />
      <IconButton icon="forward" label="Step forward" onClick={() => stepBy(1)} />
      <div class="scrub">
        <svg viewBox={`0 0 ${COLUMNS} 1`} preserveAspectRatio="none" aria-hidden="true">
          <polygon points={outline(population, length)} />
        </svg>
        <input
          type="range"
          aria-label="Time"
          aria-valuetext={time}
          max={length}
          value={step}
          onInput={({ currentTarget }) => setTransport({ playing: false, step: currentTarget.valueAsNumber })}
        />
      </div>
      <span class="time">{time}</span>
      <Choice
        label="Length of the loop"
        options={LENGTHS}
        show={(seconds) => `of ${seconds} s`}
        value={String(length / STEPS_A_SECOND)}
        onChange={(seconds) => setTransport({ length: +seconds * STEPS_A_SECOND })}
      />
    </div>
  );
}
