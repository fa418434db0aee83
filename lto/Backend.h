// slto's LTO backend: from resolved bitcode files to objects.

#ifndef SLTO_LTO_BACKEND_H
#define SLTO_LTO_BACKEND_H

#include "lto/base/Link.h"

namespace slto {

/// A link that has been planned. The two steps are apart because lld wants the number of objects
/// before it takes any.
class Backend {
public:
  /// Decides everything. `inputs` is not empty, and `settings` outlives the result.
  static llvm::Expected<Backend> plan(std::vector<Input> inputs, const Settings &settings);

  Backend(Backend &&) noexcept;
  Backend &operator=(Backend &&) noexcept;
  ~Backend();

  unsigned objectCount() const;
  /// The objects in link order. One is empty if an option stopped its job early. This can be called
  /// once, and the objects must be kept until the process ends.
  llvm::Expected<std::vector<Object>> run();

private:
  struct State;
  explicit Backend(std::unique_ptr<State> state);

  std::unique_ptr<State> state;
};

} // namespace slto

#endif
