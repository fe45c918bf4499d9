import { useEffect } from 'preact/hooks';
import { notice, tell, useStore } from '../model/store.js';

export function Toast() {
  const message = useStore(notice);
  const { action } = message;
  useEffect(() => {
    if (!message.text) return;
    const timer = setTimeout(() => tell(''), (message.action ? 10_000 : 2500) + 50 * message.text.length);
    return () => clearTimeout(timer);
  }, [message]);
  return (
    <div class="toast" role="status">
      {message.text}
      {action && <button onClick={() => (tell(''), action.run())}>{action.label}</button>}
    </div>
  );
}
