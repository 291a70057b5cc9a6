// How a container is made and ended, and how the cycle collector sees it.
#pragma once

#include <memory>
#include <utility>

#include "interpreter/allocator.hpp"
#include "interpreter/binding.hpp"
#include "interpreter/interpreter.hpp"
#include "state/guarded.hpp"
#include "state/kinds.hpp"

namespace rankring::python {

template <class Items>
guarded<Items>& content_of(handle container) noexcept {
  return instance<guarded<Items>>::in(container);
}

template <class Items>
class lifetime {
 public:
  /// As with a list, `__new__` alone gives a valid, empty container.
  static PyObject* create(PyTypeObject* type, handle /*args*/, handle /*kwargs*/) noexcept {
    prepare_to_throw();
    PyObject* self = run(type->tp_alloc, type, 0);
    if (self) std::construct_at(&content_of<Items>(self), self);
    return self;
  }

  /// The package's own class, also if `container` is of a subclass.
  static PyTypeObject* plain_class(const guarded<Items>& container) noexcept {
    const PyTypeObject* base = &binding_of<guarded<Items>>->type;
    PyTypeObject* type = Py_TYPE(container.owner());
    while (type != base && type->tp_base != base) type = type->tp_base;
    return type;
  }

  /// An empty container of that class.
  static reference create_plain(const guarded<Items>& like) {
    PyTypeObject* type = plain_class(like);
    const reference alive(reinterpret_cast<handle>(type));
    return reference::from(create(type, nullptr, nullptr));
  }

  static int traverse(handle self, visitproc visit, void* arg) noexcept {
    const guarded<Items>& content = content_of<Items>(self);
    Py_VISIT(content.weigh.get());
    if constexpr (is_dict<Items>) {
      for (const auto& [key, value] : content.stored()) {
        Py_VISIT(key.get());
        Py_VISIT(object_in(value));
      }
    } else if constexpr (holds_objects<Items>) {
      for (const auto& element : content.stored()) Py_VISIT(object_in(element));
    }
    return 0;
  }

  static int clear(handle self) noexcept {
    guarded<Items> removed;
    removed.swap(content_of<Items>(self));
    return 0;
  }

  /// Containers that are nested deeply wait in a list, which the outermost call works off. The
  /// interpreter's own means for this goes up to 10,000 calls deep.
  static void destroy(handle self) noexcept {
    thread_local int depth = 0;
    thread_local handle waiting = nullptr;
    PyObject_GC_UnTrack(self);
    Py_INCREF(Py_TYPE(self));  // the caller gives up the object's own reference to it
    if (depth == 16) {
      content_of<Items>(self).next_waiting = std::exchange(waiting, self);
      return;
    }
    ++depth;
    release(self);
    while (depth == 1 && waiting) {
      release(std::exchange(waiting, content_of<Items>(waiting).next_waiting));
    }
    --depth;
  }

 private:
  static void release(handle self) noexcept {
    PyTypeObject* type = Py_TYPE(self);
    std::destroy_at(&content_of<Items>(self));
    type->tp_free(self);
    run(Py_DecRef, reinterpret_cast<handle>(type));
  }
};

/// The content of `object` if it is of the package's own class, and so has no hooks, or else null.
template <class Items>
guarded<Items>* plain_content_if(handle object) noexcept {
  const bool is_plain_class = Py_TYPE(object)->tp_base == &binding_of<guarded<Items>>->type;
  return is_plain_class ? &content_of<Items>(object) : nullptr;
}

}  // namespace rankring::python
