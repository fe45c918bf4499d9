/** The name itself, or else with the least number after it, from 2, that is not taken. */
export function unusedName<Name extends string>(wanted: Name, isTaken: (name: Name) => boolean): Name {
  let name = wanted;
  for (let n = 2; isTaken(name); n++) name = `${wanted}${n}` as Name;
  return name;
}
