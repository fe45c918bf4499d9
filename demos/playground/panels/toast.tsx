import { useEffect } from 'preact/hooks';
import { notice, tell, useStore } from '../model/store.js';

export function Toast() {
  const message = useStore(notice);
  useEffect(() => {
    if (!message.text) return;
    const timer = setTimeout(() => tell(''), 2500 + 50 * message.text.length);
    return () => clearTimeout(timer);
  }, [message]);
  return (
    <div class="toast" role="status">
      {message.text}
    </div>
  );
}
