declare module 'virtual:engine-urls' {
  const urls: Record<string, string>;
  export default urls;
}
