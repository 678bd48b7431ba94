// Takes the place of libc++'s assertions. One precompiled header serves both builds of a program,
// so whether to check is a constant that each defines later.
#pragma once

extern "C" {
extern const bool __is_checked;
[[noreturn]] void __judge_broke_rule(const char* __rule) noexcept;
[[noreturn]] void __judge_bad_index(const char* __rule, long __index, long __size) noexcept;
}

#define _FRONTIER_CHECK(condition, report)                                                         \
  ((!__builtin_is_constant_evaluated() && __is_checked && !(condition)) ? report : (void)0)

#define _LIBCPP_ASSERT(condition, rule) _FRONTIER_CHECK(condition, __judge_broke_rule(rule))

#define _FRONTIER_CHECK_INDEX(index, relation, size, rule)                                         \
  _FRONTIER_CHECK(index relation size, __judge_bad_index(rule, index, size))
