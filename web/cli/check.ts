import { createWorld, parseEffect } from 'sparkfield';
import { importEffect } from 'sparkfield/import';
import { lineAbout, nameOf, readInput, refuse, report } from './streams.js';

/** Only the engine can check formulas, so the effect is loaded. No picture is. */
export async function checkFile(file: string): Promise<boolean> {
  const world = await createWorld({ capacity: 1 });
  let bytes;
  try {
    bytes = await readInput(file);
    await world.load(parseEffect(bytes));
    console.log(lineAbout(nameOf(file), 'ok'));
    return true;
  } catch (error) {
    const { format = 'sparkfield' } = (bytes && (await importEffect(bytes).catch(() => undefined))) ?? {};
    if (format === 'sparkfield') return refuse(file, error);
    report(nameOf(file), `This is a ${format} file. "sparkfield import" turns it into an effect.`);
    return false;
  } finally {
    world.dispose();
  }
}
