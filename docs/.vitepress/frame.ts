// Runs first on each example's page, and shows there what the example prints or throws.

const output = document.createElement('output');
document.documentElement.append(output);

function print(...values: unknown[]): void {
  const words = values.map((value) => (typeof value === 'object' ? JSON.stringify(value) : String(value)));
  output.append(`${words.join(' ')}\n`);
  output.scrollTop = output.scrollHeight;
}

console.log = print;
// The capture phase also hears the element's errors, which do not bubble.
addEventListener('error', ({ message }) => message && print(message), true);
addEventListener('unhandledrejection', ({ reason }) => print(String(reason)));
