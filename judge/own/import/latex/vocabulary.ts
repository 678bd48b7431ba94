/** What LaTeX's commands mean in text. */

const table = <T>(entries: Record<string, T>) => new Map(Object.entries(entries));

/** Each key is a list of names. */
const shared = <T>(entries: Record<string, T>) =>
  new Map(
    Object.entries(entries).flatMap(([names, value]) =>
      names.split(' ').map((name) => [name, value] as const),
    ),
  );

export const SYMBOLS = new Map([
  ...[...'#$%&_{}'].map((mark) => [mark, mark] as const),
  ...table({
    ' ': ' ',
    '\n': ' ',
    ',': '\u202f',
    ';': ' ',
    ':': ' ',
    '!': '',
    '-': '',
    '/': '',
    '@': '',
  }),
  ...table({ aa: 'å', AA: 'Å', ae: 'æ', AE: 'Æ', oe: 'œ', OE: 'Œ', o: 'ø', O: 'Ø', ss: 'ß' }),
  ...table({
    l: 'ł',
    L: 'Ł',
    i: 'ı',
    j: 'ȷ',
    dh: 'ð',
    DH: 'Ð',
    th: 'þ',
    TH: 'Þ',
    dj: 'đ',
    DJ: 'Đ',
  }),
  ...table({ TeX: 'TeX', LaTeX: 'LaTeX', figurename: 'Figure', tablename: 'Table' }),
  ...table({ sampleinputname: 'Sample Input', sampleoutputname: 'Sample Output' }),
  ...shared({
    'ldots dots textellipsis': '…',
    'space quad qquad enspace hfill textvisiblespace': ' ',
    'textbackslash backslash': '\\',
    'textquoteleft lq': '‘',
    'textquoteright rq': '’',
    'textquotedblleft grqq': '“',
    'guillemotleft guillemetleft og': '«',
    'guillemotright guillemetright fg': '»',
    'euro texteuro EUR': '€',
    'pounds textsterling': '£',
    'copyright textcopyright': '©',
    'degree textdegree': '°',
    'S textsection': '§',
    'dag textdagger': '†',
  }),
  ...table({
    textvisiblespace: '␣',
    thinspace: '\u202f',
    slash: '/',
    glqq: '„',
    textquotedblright: '”',
    textquotesingle: "'",
    textquotedbl: '"',
    textasciitilde: '~',
    textasciicircum: '^',
    textasciigrave: '`',
    textasteriskcentered: '*',
    textunderscore: '_',
    textbar: '|',
    textless: '<',
    textgreater: '>',
    textbraceleft: '{',
    textbraceright: '}',
    textdollar: '$',
    textendash: '–',
    textemdash: '—',
    textbullet: '•',
    textperiodcentered: '·',
    texttimes: '×',
    textmu: 'µ',
    texttrademark: '™',
    textregistered: '®',
    checkmark: '✓',
  }),
]);

/** Longer ones come first. Typewriter text has none. */
export const LIGATURES = Object.entries({
  '---': '—',
  '--': '–',
  '``': '“',
  "''": '”',
  '<<': '«',
  '>>': '»',
  '`': '‘',
  "'": '’',
});

/** As combining characters. */
export const ACCENTS = table({
  '`': '\u0300',
  "'": '\u0301',
  '^': '\u0302',
  '~': '\u0303',
  '=': '\u0304',
  u: '\u0306',
  '.': '\u0307',
  '"': '\u0308',
  r: '\u030a',
  H: '\u030b',
  v: '\u030c',
  d: '\u0323',
  c: '\u0327',
  k: '\u0328',
  b: '\u0331',
});

export type Style = 'b' | 'em' | 'del' | 'sub' | 'sup' | 'code';

/** These style their argument. */
export const STYLES = shared<Style>({
  textbf: 'b',
  'emph textit textsl underline uline': 'em',
  'texttt t path': 'code',
  sout: 'del',
  textsubscript: 'sub',
  textsuperscript: 'sup',
});

/** These style the rest of their group. */
export const SWITCHES = shared<Style | 'plain'>({
  'bf bfseries': 'b',
  'em it sl itshape slshape': 'em',
  'tt ttfamily': 'code',
  'rm normalfont': 'plain',
});

export const HEADINGS = table<2 | 3 | 4>({
  section: 2,
  subsection: 3,
  subsubsection: 4,
  paragraph: 4,
});

/** Commands of layout, with the arguments that hold no text, as `skipArguments` takes them. */
export const LAYOUT = shared({
  'noindent indent centering raggedright raggedleft relax protect xspace null strut sloppy': '',
  'smallskip medskip bigskip vfill newpage clearpage hrule hrulefill endminipage hline': '',
  'tiny scriptsize footnotesize small normalsize large Large LARGE huge Huge': '',
  'sf sc sffamily scshape rmfamily upshape mdseries selectfont makeatletter makeatother': '',
  'nextsample remainingsamples maketitle begingroup endgroup nobreak allowbreak': '',
  'pagebreak nopagebreak toprule midrule bottomrule footnotemark': 'o',
  'vspace hspace enlargethispage': '*m',
  'problemname begin end cline hhline phantom hphantom vphantom pagestyle thispagestyle': 'm',
  'lstset tikzset usetikzlibrary graphicspath selectlanguage index rowfont': 'm',
  'color textcolor colorbox cellcolor rowcolor rotatebox scalebox raisebox captionsetup': 'om',
  'usepackage documentclass minipage parbox': 'om',
  'setlength addtolength setcounter addtocounter fontsize let': 'mm',
  'resizebox rule': '*omm',
  'makebox framebox makecell shortstack subfloat': 'oo',
  multicolumn: 'mm',
  multirow: 'omom',
  definecolor: 'mmm',
  cmidrule: 'opm',
});

/** The same, of environments. */
export const ENVIRONMENT_LAYOUT = shared({
  'figure figure* table table* itemize enumerate description lstlisting': 'o',
  'tabular longtable subfigure multicols adjustbox minted spacing': 'om',
  minipage: 'ooom',
  'tabular* tabularx tabulary': 'mom',
  'wrapfigure wraptable': 'omom',
});
