#include "types.h"
#include <frontier/host.h>

std::type_info::~type_info() {}

namespace __cxxabiv1 {

Type::~Type() {}
void* Type::find(const std::type_info* wanted, void* object) const { return *this == *wanted ? object : nullptr; }

// Defining the first of these has Clang make the objects for the built-in types.
#define PLAIN(name) struct name : Type { ~name() override; }; name::~name() {}
PLAIN(__fundamental_type_info) PLAIN(__array_type_info) PLAIN(__function_type_info)
PLAIN(__enum_type_info) PLAIN(__class_type_info) PLAIN(__pointer_to_member_type_info)

struct __pointer_type_info : Type {
  unsigned flags;
  const Type* target;
  const Type* pointee() const override;
};
const Type* __pointer_type_info::pointee() const { return target; }

struct __si_class_type_info : Type {
  const Type* base;
  void* find(const std::type_info*, void*) const override;
};
void* __si_class_type_info::find(const std::type_info* wanted, void* object) const {
  return Type::find(wanted, object) ?: base->find(wanted, object);
}

struct __vmi_class_type_info : Type {
  enum { VIRTUAL = 1, PUBLIC = 2, OFFSET_SHIFT = 8 };
  unsigned flags, count;
  struct { const Type* type; long placing; } bases[1];
  void* find(const std::type_info*, void*) const override;
};
void* __vmi_class_type_info::find(const std::type_info* wanted, void* object) const {
  if (Type::find(wanted, object)) return object;
  for (auto [type, placing] : std::span(bases, count)) {
    long offset = placing >> OFFSET_SHIFT;
    if (placing & VIRTUAL) offset = *reinterpret_cast<long*>(*static_cast<char**>(object) + offset);
    void* part = placing & PUBLIC ? type->find(wanted, static_cast<char*>(object) + offset) : nullptr;
    if (part) return part;
  }
  return nullptr;
}

extern "C" {
void* __dynamic_cast(void* object, const Type*, const Type* wanted, long) {
  long* table = *static_cast<long**>(object);
  return reinterpret_cast<const Type*>(table[-1])->find(wanted, static_cast<char*>(object) + table[-2]);
}
void __cxa_bad_cast() { throw std::bad_cast(); }
void __cxa_bad_typeid() { throw std::bad_typeid(); }
void __cxa_pure_virtual() { __judge_abort("A pure virtual function is called."); }
void __cxa_deleted_virtual() { __judge_abort("A deleted function is called."); }
}

} // namespace __cxxabiv1
