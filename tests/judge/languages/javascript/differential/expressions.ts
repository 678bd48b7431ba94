/**
 * Each rule lists its forms, one a line or set apart by ` ¦ `. `#name` stands for another rule.
 * Near the limit of depth, only the forms of the first line are used. The differences that
 * docs/environment.md lists are left out.
 */
export const EXPRESSIONS = {
  index: String.raw`0 ¦ 1 ¦ 2 ¦ 3 ¦ 5 ¦ -1 ¦ -2 ¦ 9 ¦ (i & 3)`,
  count: String.raw`0 ¦ 1 ¦ 2 ¦ 3 ¦ 4`,
  edge: String.raw`-0 ¦ 0.1 ¦ 0.5 ¦ -2.5 ¦ 1.005 ¦ 255 ¦ 65536 ¦ 1000000007 ¦ 2147483647 ¦ -2147483648 ¦ 4294967296 ¦ 9007199254740991 ¦ 1e21 ¦ 1e-7 ¦ Infinity ¦ -Infinity ¦ NaN`,
  arithmetic: String.raw`+ ¦ - ¦ * ¦ / ¦ % ¦ & ¦ | ¦ ^ ¦ << ¦ >> ¦ >>>`,
  relation: String.raw`< ¦ <= ¦ > ¦ >= ¦ == ¦ != ¦ === ¦ !==`,
  radix: String.raw`2 ¦ 3 ¦ 10 ¦ 16 ¦ 36`,
  number: String.raw`n ¦ k ¦ i ¦ (#index) ¦ (#edge) ¦ #digits ¦ #digits.#digits
    (#number #arithmetic #number) ¦ (#number #arithmetic #number) ¦ (- #number) ¦ (~#number) ¦ (+#any)
    ((#index) ** #count) ¦ n++ ¦ --k ¦ (n #arithmetic= #number) ¦ (#test ? #number : #number)
    Math.#rounding(#number) ¦ Math.#pairwise(#number, #number) ¦ Math.max(...#list)
    Number(#text) ¦ parseInt(#text) ¦ parseInt(#text.slice(0, 10), #radix) ¦ parseFloat(#text) ¦ Number(#big)
    #text.length ¦ #text.charCodeAt(#index) ¦ #text.#search(#text) ¦ #text.#search(#text, #index) ¦ #text.search(#pattern)
    #text.localeCompare(#text) ¦ #list.length ¦ #list.#search(#number) ¦ #list.findIndex(#predicate) ¦ #list.findLastIndex(#predicate)
    #list.reduce((x, y) => x #arithmetic y, #number) ¦ #list.reduceRight((x, y) => x - y, 0) ¦ a.push(#number) ¦ a.unshift(#number, #number)
    #set.size ¦ #map.size ¦ (#map.get(#any) ?? 0) ¦ (t[#index] #arithmetic= #number) ¦ walk(#count, #number)
    new Box(#number).add(#number).value ¦ Date.UTC(2000 + #index, #index, #digits)`,
  rounding: String.raw`floor ¦ ceil ¦ round ¦ trunc ¦ abs ¦ sign ¦ sqrt ¦ cbrt ¦ log2 ¦ fround ¦ clz32`,
  pairwise: String.raw`min ¦ max ¦ imul`,
  search: String.raw`indexOf ¦ lastIndexOf`,
  big: String.raw`b ¦ #digitsn ¦ (-#digitsn) ¦ 0n ¦ (2n ** 31n) ¦ (2n ** 63n) ¦ (-(2n ** 63n)) ¦ (2n ** 64n - 1n) ¦ (10n ** 30n)
    (#big #bigOperator #big) ¦ (#big #bigOperator #big) ¦ (#big << #shiftn) ¦ (#big >> #shiftn) ¦ (#big ** #countn)
    (- #big) ¦ (~#big) ¦ b++ ¦ --b ¦ BigInt(#number | 0) ¦ BigInt(#number) ¦ BigInt(#text)
    BigInt.asUintN(#shift, #big) ¦ BigInt.asIntN(#shift, #big) ¦ BigInt64Array.of(#big)[0] ¦ BigUint64Array.of(#big)[0]`,
  bigOperator: String.raw`+ ¦ - ¦ * ¦ / ¦ % ¦ & ¦ | ¦ ^`,
  shift: String.raw`0 ¦ 1 ¦ 8 ¦ 31 ¦ 32 ¦ 33 ¦ 63 ¦ 64 ¦ 65`,
  text: String.raw`s ¦ s ¦ '' ¦ 'a' ¦ 'B' ¦ ',' ¦ 'abcab' ¦ 'Hello, World' ¦ ' 12 ' ¦ '-0x1f' ¦ '3.5e2' ¦ '007' ¦ 'a_b-c d\n' ¦ 'é' ¦ '$&$1' ¦ '#digits'
    (#text + #any) ¦ (#number + #text) ¦ ${'`${#any}|${#number}`'} ¦ String(#any) ¦ (typeof #any) ¦ JSON.stringify([#any])
    (#number | 0).toString(#radix) ¦ (#number).toString(2) ¦ (#number).toFixed(#count) ¦ (#number).toPrecision(1 + #count) ¦ (#number).toExponential(#count)
    (#big).toString(#radix) ¦ String.fromCharCode(97 + #index, 65) ¦ #text.charAt(#index) ¦ #text.concat(#any)
    #text.#cut(#index) ¦ #text.#cut(#index, #index) ¦ #text.#tidy() ¦ #text.repeat(#count) ¦ #text.padStart(#index, #text) ¦ #text.padEnd(#index)
    #text.replace(#pattern, #text) ¦ #text.replace(#pattern, (...found) => found.length + found[0]) ¦ #text.replaceAll(#text, #text)
    #list.join(#text) ¦ #texts.join() ¦ [...#text].reverse().join('') ¦ JSON.stringify(#object, null, #count)
    new Date(#digits * 1e7).toISOString() ¦ (#number).toLocaleString().replace('∞', 'inf') ¦ (#big).toLocaleString('en-US')`,
  cut: String.raw`slice ¦ substring ¦ substr`,
  tidy: String.raw`trim ¦ trimStart ¦ trimEnd ¦ toUpperCase ¦ toLowerCase`,
  pattern: String.raw`/#piece/#flags ¦ /#piece#piece/#flags ¦ /#piece|#piece#piece/#flags`,
  piece: String.raw`a ¦ \d+ ¦ \w*? ¦ [^a-z] ¦ (.)\1 ¦ (a|b)+ ¦ \s* ¦ \b ¦ ^ ¦ $ ¦ (?=b) ¦ (?<!a) ¦ .{2,3} ¦ (l)? ¦ [A-Z] ¦ (?:a*)* ¦ \W`,
  flags: String.raw`g ¦ g ¦ i ¦ gi ¦ gm ¦ y ¦ gu ¦ s`,
  texts: String.raw`['b', 'a', 'B', '10', '9', '']
    #text.split(#text) ¦ #text.split(#pattern) ¦ #text.split('', #count) ¦ [...(#text.match(#pattern) ?? [])] ¦ Object.keys(#object)
    #list.map(String) ¦ #texts.sort() ¦ #texts.sort((x, y) => String(x).localeCompare(y)) ¦ [...#text.matchAll(/#piece/g)].map((m) => m[0] + m.index)`,
  test: String.raw`true ¦ false ¦ (i % 2 === 0) ¦ (n > k)
    (#number #relation #number) ¦ (#any #relation #any) ¦ (#big #relation #number) ¦ (#text #relation #text)
    (!#any) ¦ (#test && #test) ¦ (#test || #test) ¦ Object.is(#number, #number) ¦ Number.isInteger(#any) ¦ isNaN(#text)
    #list.includes(#any) ¦ #list.some(#predicate) ¦ #list.every(#predicate) ¦ (#index in #list) ¦ (#key in #object)
    #text.startsWith(#text) ¦ #text.endsWith(#text) ¦ #text.includes(#text) ¦ #pattern.test(#text) ¦ Array.isArray(#any)
    #set.has(#any) ¦ set.delete(#any) ¦ map.delete(#any) ¦ (delete o[#key]) ¦ (delete a[#index]) ¦ (#any instanceof Object)`,
  predicate: String.raw`(x) => x % 2 ¦ (x, i) => i > 1 ¦ Boolean
    (x) => x #relation #number ¦ (n, i) => #test`,
  change: String.raw`(x) => x * 2 ¦ Number ¦ parseInt ¦ (x, i) => i - x
    (n, i) => #number ¦ function (k) { return #number }`,
  comparator: String.raw`(x, y) => x > y ¦ (x, y) => (x < y ? -1 : 0) ¦ (x, y) => (x > y ? 1 : -1) ¦ (x, y) => (x <= y ? -1 : 1) ¦ () => -1 ¦ (x, y) => (x | 0) - (y | 0) ¦ (x, y) => (y & 3) - (x & 3) || (x | 0) - (y | 0) ¦ (x, y) => (out(x, y), x - y)`,
  list: String.raw`a ¦ a ¦ [] ¦ [3, 1, 2] ¦ [10, 9, 1, 10, -4] ¦ [1, , 3] ¦ Array(#count)
    [#number, #number, #number] ¦ [...#list, #number] ¦ Array(#count).fill(#number) ¦ Array.from({ length: #count }, #change)
    Array.from({ length: 70 }, (_, i) => (i * #digits) % 23) ¦ Array.from(#typed) ¦ [...#list.keys()] ¦ structuredClone(#list)
    #list.map(#change) ¦ #list.filter(#predicate) ¦ #list.flatMap((x) => [x, #number]) ¦ [#list, [#list]].flat(2) ¦ #list.concat(#list, #number)
    #list.slice(#index) ¦ #list.slice(#index, #index) ¦ #list.splice(#index, #index) ¦ #list.splice(#index, #count, #number) ¦ #list.toSpliced(#index, #count)
    #list.reverse() ¦ #list.toReversed() ¦ #list.with(#index, #number) ¦ #list.fill(#number, #index) ¦ #list.copyWithin(#index, #index)
    #list.sort() ¦ #list.sort(#comparator) ¦ #list.toSorted(#comparator) ¦ [...upTo(#count)]`,
  typedClass: String.raw`Int8Array ¦ Uint8Array ¦ Uint8ClampedArray ¦ Int16Array ¦ Uint16Array ¦ Int32Array ¦ Uint32Array ¦ Float32Array ¦ Float64Array`,
  typed: String.raw`t ¦ new #typedClass(#count)
    #typedClass.from(#list) ¦ new #typedClass(#list) ¦ #typed.fill(#number, #index) ¦ #typed.subarray(#index) ¦ #typed.slice(#index, #index)
    #typed.map(#change) ¦ #typed.sort() ¦ #typed.sort(#comparator) ¦ #typed.toReversed() ¦ structuredClone(#typed)`,
  set: String.raw`set ¦ new Set([1, 2, 3])
    new Set(#list) ¦ new Set(#text) ¦ #set.add(#any) ¦ structuredClone(#set)`,
  map: String.raw`map ¦ new Map([[1, 2]])
    #map.set(#any, #number) ¦ new Map(#list.entries()) ¦ new Map(Object.entries(#object)) ¦ structuredClone(#map)`,
  key: String.raw`'x' ¦ 'y' ¦ 2 ¦ '1' ¦ -1 ¦ 1.5 ¦ '01' ¦ 4294967294 ¦ 4294967295 ¦ 2147483648
    #number ¦ [#index, #index]`,
  object: String.raw`o ¦ ({ y: 1, 2: 0, x: 3, 1: 5 })
    ({ [#key]: #number, [#key]: #text, n }) ¦ ({ ...#object, x: #list }) ¦ Object.assign({}, #object, #list) ¦ ({ get x() { return #number } })
    Object.fromEntries(Array.from(#list, (x) => [x, i])) ¦ JSON.parse(JSON.stringify(#object)) ¦ structuredClone(#object)`,
  any: String.raw`#number ¦ #text ¦ #test ¦ null ¦ undefined
    #number ¦ #text ¦ #list ¦ #big ¦ #test ¦ #list[#index] ¦ #list.at(#index) ¦ #text[#index] ¦ #object[#key] ¦ a.pop() ¦ a.shift()
    (#any ?? #any) ¦ (#any || #any) ¦ (#any && #any) ¦ (#any)?.length ¦ (#any + #any) ¦ #list.find(#predicate) ¦ #list.findLast(#predicate)`,
  value: String.raw`#any ¦ #number ¦ #text ¦ #list ¦ #big
    #any ¦ #number ¦ #text ¦ #list ¦ #big ¦ #texts ¦ #typed ¦ #set ¦ #map ¦ #object ¦ #pattern.exec(#text) ¦ Object.entries(#object)`,
};

/** What Node has only from version 22. */
export const NEWER = {
  iterator: String.raw`#list.slice().values() ¦ new Set(#set).keys() ¦ upTo(#count)
    #iterator.map(#change) ¦ #iterator.filter(#predicate) ¦ #iterator.take(#count) ¦ #iterator.drop(#count) ¦ #iterator.flatMap((x) => [x, i])`,
  list: String.raw`#iterator.toArray() ¦ [...#iterator]`,
  test: String.raw`#iterator.some(#predicate) ¦ #iterator.every(#predicate) ¦ #set.isSubsetOf(#set) ¦ #set.isDisjointFrom(#set)`,
  any: String.raw`#iterator.find(#predicate) ¦ (([x]) => x)(#iterator) ¦ #iterator.reduce((x, y) => x + y, 0)`,
  set: String.raw`#set.union(#set) ¦ #set.intersection(#set) ¦ #set.difference(#set) ¦ #set.symmetricDifference(#set)`,
  value: String.raw`Object.groupBy(#list.slice(), #change) ¦ Map.groupBy(#list.slice(), #change)`,
};
