/** For work that starts long before it is awaited: until then, a failure must not end the process. */
export function preload<T>(work: Promise<T>): Promise<T> {
  work.catch(() => {});
  return work;
}
