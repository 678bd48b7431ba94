// Run-time type information, as the Itanium C++ ABI lays it out. Clang makes the objects.
#pragma once

namespace __cxxabiv1 {

struct Type : std::type_info {
  ~Type() override;
  // The part of an object of this type that is a `wanted`, or null.
  virtual void* find(const std::type_info* wanted, void* object) const;
  virtual const Type* pointee() const { return nullptr; }
};

} // namespace __cxxabiv1
