const numbers = (header, name) => header.match(`${name}=([\\d,]+)`)?.[1].split(',').map(Number);

/** Each program follows a line `=== <problem> <language> <verdict> <token|larger> lines=… [costly=…] | <the slip>`. */
export const readSlips = (text) =>
  text
    .split(/^=== /m)
    .slice(1)
    .map((block) => {
      const [header, ...lines] = block.split('\n');
      const [id, language, , size] = header.split(' ');
      return {
        header,
        id,
        language,
        size,
        source: lines.join('\n'),
        lines: numbers(header, 'lines'),
        costly: numbers(header, 'costly'),
      };
    });
