// rankring._core: the bases of the classes in ../rankring. Read guarded.hpp first.
#include "bind_interval_ranking.hpp"
#include "bind_ranking.hpp"
#include "bind_rings.hpp"
#include "lifetime.hpp"

// NOLINTNEXTLINE(performance-unnecessary-value-param): the macro declares the parameter.
NB_MODULE(_core, module) {
  using namespace rankring::python;

  // A program may well exit with containers alive, in a daemon thread for example.
  nb::set_leak_warnings(false);

  module.doc() = "The compiled bases of rankring's classes.";
  module.attr("__version__") = RANKRING_VERSION;
  seal(bind_ranking(module));
  seal(bind_interval_ranking(module));
  seal(bind_ring(module));
  seal(bind_keyed_ring(module));
}
