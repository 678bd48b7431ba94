// Passes a case to a solution, and its answer back. sandbox/exchange.ts is the other side.
#pragma once

extern "C" {
// The meter runs from the start, for global constructors, and then only around the solution's calls.
void __judge_pause() noexcept;
void __judge_resume() noexcept;
long __judge_next_call() noexcept;
double __judge_take_number() noexcept;
long __judge_take_length() noexcept;
long __judge_take_text(char* __into) noexcept;
void* __judge_take_node() noexcept;
bool __judge_take_nothing() noexcept;
void __judge_give_number(double) noexcept;
void __judge_give_integer(long, bool __has_sign) noexcept;
void __judge_give_boolean(bool) noexcept;
void __judge_give_text(const char*, long __length) noexcept;
void __judge_give_node(const void*) noexcept;
void __judge_give_list(long __length) noexcept;
void __judge_give_nothing() noexcept;
}

// A program may define `int` as a macro, so the code that follows it uses only these names.
namespace __judge {

using __int32 = int;
using __uint32 = unsigned;
using __int64 = long long;
using __double = double;
using __boolean = bool;
using __char = char;
using __string = std::string;
template <class _Item> using __list = std::vector<_Item>;

template <class... _Params> struct __params {
  template <unsigned _At> using __at = std::remove_cvref_t<_Params...[_At]>;
};
template <class _Result, class _Class, class... _Params> __params<_Params...> __params_of(_Result (_Class::*)(_Params...));
template <class _Result, class _Class, class... _Params> __params<_Params...> __params_of(_Result (_Class::*)(_Params...) const);
template <class _Result, class... _Params> __params<_Params...> __params_of(_Result (*)(_Params...));

template <class _Value> void __read(_Value& __value) {
  if constexpr (std::is_arithmetic_v<_Value>) {
    double __number = __judge_take_number();
    if constexpr (std::is_integral_v<_Value>) __value = _Value(long(__number));
    else __value = _Value(__number);
  } else if constexpr (std::is_same_v<_Value, std::string>) {
    __value.resize(__judge_take_text(nullptr));
    __judge_take_text(__value.data());
  } else if constexpr (std::is_same_v<_Value, std::string_view>) {
    auto* __text = new std::string;
    __judge::__read(*__text);
    __value = *__text;
  } else if constexpr (std::is_same_v<_Value, std::vector<bool>>) {
    __value.resize(__judge_take_length());
    for (auto&& __bit : __value) __bit = __judge_take_number() != 0;
  } else if constexpr (std::is_pointer_v<_Value>) {
    __value = static_cast<_Value>(__judge_take_node());
  } else if constexpr (requires { __value.has_value(); }) {
    if (!__judge_take_nothing()) __judge::__read(__value.emplace());
  } else if constexpr (requires { __value.second; }) {
    __judge_take_length();
    __judge::__read(__value.first);
    __judge::__read(__value.second);
  } else {
    __value = _Value(__judge_take_length());
    for (auto& __item : __value) __judge::__read(__item);
  }
}

// An argument lives to the end, since a solution may keep a reference to it.
template <class _Value> _Value& __take() {
  auto* __value = new _Value();
  __judge::__read(*__value);
  return *__value;
}

template <class _Value> void __give(const _Value& __value) {
  if constexpr (std::is_same_v<_Value, bool> || std::is_same_v<_Value, std::vector<bool>::reference>) __judge_give_boolean(__value);
  else if constexpr (std::is_same_v<_Value, char>) __judge_give_text(&__value, 1);
  else if constexpr (std::is_integral_v<_Value>) __judge_give_integer(__value, std::is_signed_v<_Value>);
  else if constexpr (std::is_floating_point_v<_Value>) __judge_give_number(__value);
  else if constexpr (std::is_convertible_v<_Value, const char*>) __judge_give_text(__value, strlen(__value));
  else if constexpr (std::is_pointer_v<_Value>) __judge_give_node(__value);
  else if constexpr (requires { __value.substr(); }) __judge_give_text(__value.data(), __value.size());
  else if constexpr (requires { __value.has_value(); }) __value ? __judge::__give(*__value) : __judge_give_nothing();
  else if constexpr (requires { __value.second; }) {
    __judge_give_list(2);
    __judge::__give(__value.first);
    __judge::__give(__value.second);
  } else {
    __judge_give_list(__value.size());
    for (const typename _Value::value_type& __item : __value) __judge::__give(__item);
  }
}

// Whether a call gives a value is for the solution's signature to say.
template <class _Call> void __metered(_Call __call) {
  __judge_resume();
  if constexpr (std::is_void_v<decltype(__call())>) {
    __call();
    __judge_pause();
    __judge_give_nothing();
  } else {
    auto&& __result = __call();
    __judge_pause();
    __judge::__give(__result);
  }
}

// The library has these compiled, so that no solution waits for them.
#define _FRONTIER_USUAL_TYPES(each)                                                                \
  each(int) each(__string) each(__list<int>) each(__list<char>) each(__list<__string>)             \
  each(__list<__list<int>>) each(__list<__list<char>>) each(__list<__list<__string>>)
#define _FRONTIER_DECLARE(...)                                                                     \
  extern template __VA_ARGS__& __take();                                                           \
  extern template void __give(const __VA_ARGS__&);
_FRONTIER_USUAL_TYPES(_FRONTIER_DECLARE)

} // namespace __judge
