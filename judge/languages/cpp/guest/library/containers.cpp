// What libc++'s headers leave to its library, for containers and smart pointers.
_LIBCPP_BEGIN_NAMESPACE_STD

size_t __next_prime(size_t least) {
  if (least <= 2) return least ? 2 : 0;
  for (size_t odd = least | 1;; odd += 2) {
    size_t divisor = 3;
    while (divisor * divisor <= odd && odd % divisor) divisor += 2;
    if (divisor * divisor > odd) return odd;
  }
}

size_t __hash_memory(_LIBCPP_NOESCAPE const void* bytes, size_t size) noexcept { return __murmur2_or_cityhash<size_t>()(bytes, size); }

__shared_count::~__shared_count() {}
__shared_weak_count::~__shared_weak_count() {}
const void* __shared_weak_count::__get_deleter(const type_info&) const noexcept { return nullptr; }
__shared_weak_count* __shared_weak_count::lock() noexcept { return __shared_owners_ < 0 ? nullptr : (__shared_owners_++, this); }
void __shared_weak_count::__release_weak() noexcept {
  if (__shared_weak_owners_-- == 0) __on_zero_shared_weak();
}

template void valarray<size_t>::resize(size_t, size_t);

_LIBCPP_END_NAMESPACE_STD

namespace __judge {
#define DEFINE(...)                                                                                \
  template __VA_ARGS__& __take();                                                                  \
  template void __give(const __VA_ARGS__&);
_FRONTIER_USUAL_TYPES(DEFINE)
} // namespace __judge
