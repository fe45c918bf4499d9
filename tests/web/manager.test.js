import { createManager } from 'sparkfield/manager';

test('the engine loads in Node', async () => {
  expect((await createManager()).isDeleted()).toBe(false);
});
