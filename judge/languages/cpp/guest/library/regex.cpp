_LIBCPP_BEGIN_NAMESPACE_STD

regex_error::regex_error(regex_constants::error_type code) : runtime_error("The regular expression is invalid, or too complex."), __code_(code) {}
regex_error::~regex_error() noexcept {}
string __get_collation_name(const char*) { return ""; }

regex_traits<char>::char_class_type __get_classname(const char* name, bool ignores_case) {
  using Kinds = ctype_base;
  constexpr pair<string_view, Kinds::mask> CLASSES[] = {
      {"alnum", Kinds::alnum}, {"alpha", Kinds::alpha}, {"blank", Kinds::blank}, {"cntrl", Kinds::cntrl}, {"d", Kinds::digit},
      {"digit", Kinds::digit}, {"graph", Kinds::graph}, {"lower", Kinds::lower}, {"print", Kinds::print}, {"punct", Kinds::punct},
      {"s", Kinds::space}, {"space", Kinds::space}, {"upper", Kinds::upper}, {"xdigit", Kinds::xdigit}, {"w", Kinds::alnum | Kinds::__regex_word}};
  for (auto [title, kinds] : CLASSES)
    if (title == name) return ignores_case && kinds & (Kinds::lower | Kinds::upper) ? kinds | Kinds::alpha : kinds;
  return 0;
}

template <> void __match_any_but_newline<char>::__exec(__state& state) const {
  bool matches = state.__current_ != state.__last_ && *state.__current_ != '\n' && *state.__current_ != '\r';
  state.__do_ = matches ? __state::__accept_and_consume : __state::__reject;
  state.__node_ = matches ? first() : nullptr;
  state.__current_ += matches;
}

_LIBCPP_END_NAMESPACE_STD
