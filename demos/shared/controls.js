// Controls for an effect's parameters: a slider for each number with bounds, a picker for each colour.
import { create, labelled } from './dom.js';

/**
 * @param {import('sparkfield').Effect} effect
 * @param {(name: string, value: number | string | string[]) => void} onChange
 */
export function parameterControls(effect, onChange) {
  return Object.entries(effect.params ?? {}).flatMap(([name, param]) => {
    if (typeof param === 'string') {
      const picker = create('input', { type: 'color', name, defaultValue: param });
      picker.oninput = () => onChange(name, picker.value);
      return [labelled(name, picker)];
    }
    if (param.colors?.length) {
      const pickers = param.colors.map((defaultValue, i) =>
        create('input', { type: 'color', name, defaultValue, ariaLabel: `${name} ${i + 1}` }),
      );
      for (const picker of pickers)
        picker.oninput = () =>
          onChange(
            name,
            pickers.map(({ value }) => value),
          );
      return [labelled(name, create('div', { className: 'swatches' }, ...pickers))];
    }
    if (typeof param !== 'object' || !('max' in param)) return [];

    const { min = 0, max = 1 } = param;
    const step = Math.min(1, 10 ** Math.floor(Math.log10((max - min) / 50)));
    const defaultValue = String(param.default);
    const shown = create('output', { defaultValue, ariaHidden: 'true' });
    const slider = create('input', {
      type: 'range',
      name,
      min: String(min),
      max: String(max),
      step: String(step),
      defaultValue,
    });
    slider.oninput = () => {
      shown.value = slider.value;
      onChange(name, slider.valueAsNumber);
    };
    // A label names its first control unless told otherwise, and an output counts as one.
    const label = labelled(name, shown, slider);
    label.htmlFor = slider.id = `param-${name}`;
    return [label];
  });
}
