#pragma once

#include <sys/types.h>

#include <set>

namespace rankring::cli {

/// Makes this process adopt every descendant whose parent dies, so that none can slip away by
/// leaving its process group. Only Linux can do that; elsewhere there is never anyone to kill.
class orphanage {
 public:
  orphanage();

  /// Kills and reaps all children and their descendants, but for the children that were there at
  /// the start: a shell hands some down, as in `> >(tee log)`.
  void kill_all() const;

 private:
  std::set<pid_t> spared_;
};

}  // namespace rankring::cli
