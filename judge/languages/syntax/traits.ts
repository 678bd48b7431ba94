/** What the edits tell nodes by. A grammar gives, for each, a pattern of its own node names. */
export interface Traits {
  /** No edit goes into it: a comment, a type, an import. */
  ignored: RegExp;

  /** It lists statements. The whole source is one. */
  block: RegExp;
  /** With a name or without. */
  function: RegExp;
  /** A class whose body is a `block`. */
  class?: RegExp;
  params: RegExp;
  /** It takes a value apart into names. */
  pattern?: RegExp;
  /** A name right inside it is being introduced, and so is not changed for another. */
  header: RegExp;
  /** A scope whose names may be used to the left of where they are bound. */
  comprehension?: RegExp;

  /** All that may stand in a block, but for functions, classes and blocks. */
  statement: RegExp;
  /** A statement that only assigns, or works out an expression. */
  simple: RegExp;
  /** A statement whose first child is an expression, the value of which is thrown away. */
  effect: RegExp;
  /** A statement that may give a variable its first value. */
  binding: RegExp;
  /** A binding that the program cannot do without, whose variables are set one by one. */
  declaration?: RegExp;
  /** A loop or an `if`. */
  control: RegExp;
  loop: RegExp;
  /** It holds the test that keeps a loop going. */
  loopHead: RegExp;
  return: RegExp;
  /** `break` or `continue`. */
  jump: RegExp;

  /** Any expression. */
  value: RegExp;
  /** A variable's name, wherever it stands. */
  name: RegExp;
  /** A name that is an expression. */
  variable: RegExp;
  /** The name after a dot. */
  field: RegExp;
  number: RegExp;
  /** A plain literal, between two quotes. */
  string: RegExp;
  /** An expression that is surely no number. */
  nonNumeric: RegExp;
  /** Items between brackets. */
  list: RegExp;
  /** One expression in brackets. */
  group: RegExp;
  /** A call, whose first child is what is called. */
  call: RegExp;
  /** A field or an item of its first child. */
  access: RegExp;
  /** What stands around an index, where the grammar has a node for that. */
  subscript?: RegExp;
  /** Its children are the left side, the operator's words and the right side. */
  binary: RegExp;
  unary: RegExp;
  /** It may count a variable up or down. */
  step: RegExp;
  /** It needs brackets to be an operand. */
  loose: RegExp;
  /** Each value right inside it is a whole one, as an argument is. */
  holder: RegExp;
  /** The values right inside it may have been written in the wrong order. */
  sequence: RegExp;
}

export type Trait = keyof Traits;
