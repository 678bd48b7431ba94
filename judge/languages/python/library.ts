/** What of Python's library is in the sandbox, and what of it needs no import. */

const words = (text: string): string[] => text.trim().split(/\s+/);

/** These can be used by name with no import. */
export const SUPPLIED_MODULES = words(`
  array bisect cmath collections copy dataclasses datetime decimal enum fractions functools graphlib
  heapq io itertools json math operator random re sortedcontainers statistics string sys typing`);

/** So can all the public names of these. An earlier one wins, and Python's built-ins win over all. */
export const OPENED_MODULES = words(`
  collections heapq bisect itertools functools math operator typing copy string random sortedcontainers`);

/** And these, each as `module.name`. */
export const SUPPLIED_NAMES = words(`
  dataclasses.dataclass decimal.Decimal fractions.Fraction statistics.mean statistics.median sys.maxsize`);

/** The modules written in Python that are compiled into the image. A package brings all its files. */
export const PYTHON_MODULES = words(`
  __future__ _ast_unparse _colorize _compat_pickle _opcode_metadata _py_warnings _pylong _strptime
  _threading_local _weakrefset annotationlib argparse ast base64 bisect calendar codeop collections
  contextlib contextvars copy copyreg csv dataclasses datetime decimal difflib dis encodings.__init__
  encodings.aliases encodings.ascii encodings.latin_1 encodings.unicode_escape encodings.utf_8
  encodings.utf_8_sig enum fileinput fnmatch fractions functools getopt gettext glob graphlib hashlib heapq
  importlib.__init__ importlib._abc inspect json keyword linecache locale logging.__init__ numbers opcode operator optparse
  pathlib pickle pkgutil pprint queue random re reprlib shlex shutil signal statistics string struct textwrap threading
  timeit token tokenize traceback types typing unittest warnings weakref`);

/** The modules written in C that stay. Those that could reach raw memory or a network do not. */
export const C_MODULES = words(`
  _abc _ast _bisect _blake2 _codecs _collections _contextvars _csv _datetime _decimal _functools _heapq
  _imp _io _json _locale _md5 _opcode _operator _pickle _queue _random _sha1 _sha2 _sha3 _signal _sre
  _stat _statistics _string _struct _suggestions _thread _tokenize _types _typing _warnings _weakref array
  atexit binascii builtins cmath errno gc itertools marshal math posix sys time unicodedata`);
