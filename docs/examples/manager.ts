import { createManager } from 'sparkfield/manager';

const manager = await createManager({ components: ['lifetime', 'value', 'delta'] });
const data = { lifetime: [] as number[], value: [] as number[], delta: [] as number[] };

// Declare particles, then append to each of their arrays.
manager.add(['lifetime'], 2);
data.lifetime.push(1, 3);
manager.add(['lifetime', 'value', 'delta'], 2);
data.lifetime.push(2, 4);
data.value.push(10, 6);
data.delta.push(1, 3);

while (manager.count() > 0) {
  for (let i = 0; i < manager.count('lifetime'); i++) {
    if (--data.lifetime[i] === 0) manager.remove('lifetime', i);
  }
  for (let i = 0; i < manager.count('value'); i++) {
    if (data.value[i] !== 0) data.value[i] -= data.delta[manager.component('value', i, 'delta')!];
  }

  for (const remap of manager.arrange()) {
    const array = data[remap.component];
    if (remap.type === 'resize') array.length = remap.length;
    else array.copyWithin(remap.to, remap.from, remap.from + remap.count);
  }

  console.log([`${manager.count()} alive, values:`, ...data.value].join(' '));
}
manager.dispose();
