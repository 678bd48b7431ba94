// Exceptions. WebAssembly unwinds the stack, and each landing pad asks here which of its clauses applies.
#include "types.h"
#include <frontier/host.h>

using __cxxabiv1::Type;

namespace {

// It stands before the object that is thrown.
struct alignas(16) Exception {
  const Type* type;
  void* (*destroy)(void*);
  void* caught_as;
  Exception* outer;
  int handlers;
  bool is_rethrown;
};

Exception* innermost;
int in_flight;

[[noreturn]] void raise(Exception* exception) {
  auto* standard = static_cast<std::exception*>(exception->type->find(&typeid(std::exception), exception + 1));
  __judge_throwing(exception->type->name(), standard ? standard->what() : nullptr);
  in_flight++;
  __builtin_wasm_throw(0, exception);
  __builtin_unreachable();
}

// A null clause is `catch (...)`.
bool is_caught_by(const Type* clause, Exception* exception) {
  const Type* type = exception->type;
  void* object = exception->caught_as = exception + 1;
  if (!clause) return true;
  if (clause->pointee() && type->pointee()) clause = clause->pointee(), type = type->pointee(), object = *static_cast<void**>(object);
  return (exception->caught_as = type->find(clause, object));
}

long read_number(const unsigned char*& at, bool is_signed = false) {
  long value = 0;
  int shift = 0;
  do value |= long(*at & 127) << shift, shift += 7;
  while (*at++ & 128);
  return is_signed && at[-1] & 64 ? value - (1l << shift) : value;
}

} // namespace

extern "C" {

thread_local struct { int pad; const unsigned char* table; int selector; } __wasm_lpad_context;

// The table has a header, an action for each landing pad, chains of clauses, and their types in reverse.
int _Unwind_CallPersonality(Exception* exception) {
  constexpr int OMITTED = 0xff;
  auto& [pad, table, selector] = __wasm_lpad_context;
  const unsigned char* at = table + 1;
  selector = 0;
  if (*at++ == OMITTED) return 0;
  long to_types = read_number(at);
  auto* types = reinterpret_cast<const Type* const*>(at++ + to_types);
  long to_chains = read_number(at), action = 0;
  const unsigned char* chains = at + to_chains;
  for (int each = 0; each <= pad; each++) read_number(at), action = read_number(at);
  for (const unsigned char* clause = action ? chains + action - 1 : nullptr; clause;) {
    long index = read_number(clause, true);
    if (index > 0 && is_caught_by(types[-index], exception)) return selector = index, 0;
    long to_next = read_number(at = clause, true);
    clause = to_next ? clause + to_next : nullptr;
  }
  return 0;
}

void* __cxa_allocate_exception(size_t size) noexcept { return new (malloc(sizeof(Exception) + size)) Exception() + 1; }
void __cxa_free_exception(void* object) noexcept { free(static_cast<Exception*>(object) - 1); }

void __cxa_throw(void* object, std::type_info* type, void* (*destroy)(void*)) {
  Exception* exception = static_cast<Exception*>(object) - 1;
  exception->type = static_cast<Type*>(type), exception->destroy = destroy;
  raise(exception);
}

void* __cxa_get_exception_ptr(Exception* exception) noexcept { return exception->caught_as; }

void* __cxa_begin_catch(Exception* exception) noexcept {
  if (exception != innermost) exception->outer = innermost, innermost = exception;
  exception->handlers++, exception->is_rethrown = false, in_flight--;
  return exception->caught_as;
}

void __cxa_end_catch() {
  Exception* exception = innermost;
  if (--exception->handlers > 0) return;
  innermost = exception->outer;
  if (exception->is_rethrown) return;
  if (exception->destroy) exception->destroy(exception + 1);
  free(exception);
}

void __cxa_rethrow() {
  if (!innermost) std::terminate();
  innermost->is_rethrown = true;
  raise(innermost);
}
}

int std::uncaught_exceptions() noexcept { return in_flight; }
void std::terminate() noexcept { __judge_abort(nullptr); }
