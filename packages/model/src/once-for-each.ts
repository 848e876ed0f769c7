/** Remembers a function's result for each frozen argument, as the parts of stored objects are, while that lives. */
export function onceForEach<Part extends object, Result>(compute: (part: Part) => Result): (part: Part) => Result {
  const results = new WeakMap<Part, Result>();
  return (part) => {
    let result = results.get(part);
    if (result === undefined) {
      result = compute(part);
      if (Object.isFrozen(part)) results.set(part, result);
    }
    return result;
  };
}
