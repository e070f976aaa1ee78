/** Holds back whatever awaits `released`, until `release` is called. */
export function gate() {
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  return { released, release };
}
