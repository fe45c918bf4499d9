// What is typed counts once it is entered: "4" on the way to "40" is no value, nor is half a name.
import { useState } from 'preact/hooks';
import { travelOf } from '../model/keys.js';

/** Escape takes back what is not yet entered, and so does undo. */
export const isTakingBack = (event: KeyboardEvent) => event.key === 'Escape' || travelOf(event) === -1;

/** Props for an input that shows `value`, and calls `enter` on Enter or on being left. */
export function useTyping(value: string, enter: (text: string) => void) {
  const [typed, setTyped] = useState<string>();
  return {
    value: typed ?? value,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => setTyped(currentTarget.value),
    onChange({ currentTarget }: { currentTarget: { value: string } }) {
      const text = currentTarget.value;
      setTyped(undefined);
      if (text !== value) enter(text);
    },
    onBlur: () => setTyped(undefined),
    onKeyDown(event: KeyboardEvent) {
      if (typed === undefined || !isTakingBack(event)) return;
      event.preventDefault();
      event.stopPropagation();
      setTyped(undefined);
    },
  };
}
