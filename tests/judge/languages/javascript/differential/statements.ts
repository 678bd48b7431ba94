/** In the notation of expressions.ts. Every loop is bounded, and what is stored is cut to size. */
const SIMPLE = String.raw`out(#value); ¦ out(#value); ¦ n = #number; ¦ later.push(() => [i, n]);
    out(#value, #value); ¦ k #arithmetic= #number; ¦ s = #text.slice(0, 30); ¦ b = #big % 10n ** 40n; ¦ a = #list.slice(0, 80); ¦ t = #typed;
    a[#index] = #number; ¦ a.length = #count; ¦ o[#key] = #number; ¦ o[#key] ??= #text; ¦ o[#key] ||= #number; ¦ o[#key]++;
    map.set(#key, #value); ¦ set.add(#any); ¦ [n, k] = [k, #number]; ¦ [a[0], a[#count]] = [a[#count], a[0]]; ¦ ({ x: n = #number, ...o } = #object);
    { const [x = #number, , ...rest] = #list; out(x, rest); } ¦ { let n = #digits; #statement } ¦ { var v = #any; } ¦ out(v);
    { try { out(z); } catch (error) { out(error.name); } let z; } ¦ { out(f()); function f() { return #any; } }
    if (#test) #statement ¦ if (#test) { #statement } else { #statement } ¦ if (#test) throw #any;
    try { #statement #statement } catch (error) { out(error); } ¦ try { #statement } finally { #statement }
    switch (#number & 3) { case 0: #statement case 1: #statement break; default: #statement case 2: #statement }
    out(((n, k = n + #digits, ...rest) => { #statement return [k, rest]; })(#number)); ¦ out((function (n) { n = #number; return [...arguments]; })(1, 2));
    out((() => { try { return #any; } finally { #statement } })()); ¦ #list.slice(0, 3).forEach((n, i) => { #statement });
    { const g = (function* () { try { out(yield #any); yield* #list; } finally { out(i); } })(); out(g.next(), g.next(#any), g.return(1)); }
    { let left = 5; for (const x of set) { if (!left--) break; set.delete(#any); set.add(#number); out(x); } }
    { let left = 5; for (const [x, y] of map) { if (!left--) break; map.delete(x); map.set(#key, y); out(x); } }
    { const p = #pattern; out(p.test(s), p.lastIndex, p.exec(s), p.lastIndex); } ¦ for (const x in #object) out(x);
    #loop ¦ #loop ¦ #loop ¦ #loop ¦ #loop ¦ #loop`;

export const STATEMENTS = {
  statement: SIMPLE,
  /** `@` is the label of the loop being made. */
  loop: String.raw`@: for (let i = 0; i < 3; i++) { #body } ¦ @: for (let i = 3, k = 0; i--; k += 2) { #body }
    @: for (let i = 0; i < 4; ) { i++; #body } ¦ @: @b: for (let i = 0; i < 3; later.push(() => i), i++) { #body }
    @: for (const i of #list.slice(0, 3)) { #body } ¦ @: for (const i of upTo(3)) { #body } ¦ @: for (let i in [4, 5]) { #body }
    { let i = 0; @: while (i++ < 3) { #body } } ¦ { let i = 0; @: do { #body } while (++i < 2); }`,
  body: String.raw`#step #step ¦ later.push(() => i); #step #step`,
  step: String.raw`#statement ¦ if (#test) #jump ¦ { const j = i; later.push(() => j + k); if (#test) #jump }
    #statement ¦ #loop ¦ try { if (#test) #jump } finally { #statement } ¦ switch (i) { case 1: #jump default: #statement }`,
};
