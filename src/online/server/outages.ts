// During an outage every request fails, and the log needs to hear of that only now and then.

const MINUTE = 60_000;

/** Gives a function that passes the first error on at once, and then a count each minute, until a minute has none. */
export function outageReporter(
  service: string,
  onError: (error: unknown) => void,
): (error: unknown) => void {
  let isCounting = false;
  let count = 0;
  let latest: unknown;

  function countForAMinute(): void {
    [isCounting, count] = [true, 0];
    setTimeout(tellCount, MINUTE).unref();
  }
  function tellCount(): void {
    isCounting = false;
    if (count === 0) return;
    onError(new Error(`Further failures of ${service} in a minute: ${count}.`, { cause: latest }));
    countForAMinute();
  }
  return (error) => {
    if (isCounting) {
      [count, latest] = [count + 1, error];
    } else {
      onError(error);
      countForAMinute();
    }
  };
}
