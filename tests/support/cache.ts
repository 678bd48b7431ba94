/** Calls a method of the store of cached suites, apart from the app's own code. */
export const inCache = (page, method, ...args) =>
  page.evaluate(
    async ([method, args]) => {
      const done = (request) =>
        new Promise((resolve, reject) => {
          request.onsuccess = () => resolve(request.result);
          request.onerror = () => reject(request.error);
        });
      const db = await done(indexedDB.open('frontier-cache'));
      const store = db.transaction('suites', 'readwrite').objectStore('suites');
      return done(store[method](...args)).finally(() => db.close());
    },
    [method, args],
  );
