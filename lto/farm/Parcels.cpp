#include "lto/farm/Parcels.h"

#include "codec/Build.h"
#include "codec/Seal.h"
#include "lto/base/OutputFile.h"

using namespace llvm;

namespace slto {
namespace {

constexpr StringLiteral settingsKind = "settings file", jobKind = "job file";

std::string pack(StringRef kind, const auto &value) {
  static const std::string build = describeBuild();
  std::string bytes;
  raw_string_ostream out(bytes);
  writeSealed(out, kind, {Encoder().add(value).bytes, build});
  return bytes;
}

Expected<std::unique_ptr<MemoryBuffer>> readFile(StringRef path) {
  auto file = MemoryBuffer::getFile(path, /*IsText=*/false, /*RequiresNullTerminator=*/false);
  if (!file)
    return createStringError("cannot read " + path + ": " + file.getError().message());
  return std::move(*file);
}

/// Returns the digest of the file.
Expected<Digest> unpack(StringRef kind, StringRef path, auto &value) {
  Expected<std::unique_ptr<MemoryBuffer>> file = readFile(path);
  if (!file)
    return file.takeError();
  const std::optional<Sealed> contents = unseal((*file)->getBuffer(), kind);
  if (const std::string build = describeBuild(); contents && contents->notes != build)
    return createStringError("the link ran " + contents->notes + ", but this worker has " + build);
  if (!contents || !Decoder(contents->data).readInto(value))
    return createStringError(path + " is damaged, or is not a " + kind);
  return digestOf((*file)->getBuffer());
}

} // namespace

std::string packSettings(const JobSettings &settings) { return pack(settingsKind, settings); }
std::string packOrder(const Order &order) { return pack(jobKind, order); }

Expected<Delivery> readDelivery(StringRef path, const Digest &job) {
  Expected<std::unique_ptr<MemoryBuffer>> file = readFile(path);
  if (!file)
    return file.takeError();
  const std::optional<Sealed> contents = unseal((*file)->getBuffer(), toHex(job));
  Delivery delivery;
  if (!contents || !Decoder(contents->notes).readInto(delivery.byproducts))
    return createStringError(path + " is truncated or damaged, or is not this job's object");
  delivery.object = MemoryBuffer::getMemBufferCopy(contents->data);
  return delivery;
}

Error fillOrder(StringRef jobPath, StringRef settingsPath, StringRef objectPath) {
  Order order;
  JobSettings stored;
  Digest name{}, settingsName{};
  if (Error error = unpack(jobKind, jobPath, order).moveInto(name))
    return error;
  if (Error error = unpack(settingsKind, settingsPath, stored).moveInto(settingsName))
    return error;
  if (settingsName != order.settings)
    return createStringError(settingsPath + " has the settings of another link");
  Settings settings;
  if (Error error = restoreJobSettings(stored, settings))
    return error;

  prepareToCompile(settings);
  Byproducts byproducts;
  byproducts.dwoPath = order.dwoPath;
  Expected<SmallString<0>> object = compileJob(order.job, 0, settings, byproducts);
  if (!object)
    return object.takeError();
  // A job that was given up for lost may yet finish.
  return replaceFile(objectPath, [&](raw_ostream &out) {
    writeSealed(out, toHex(name), {*object, Encoder().add(byproducts).bytes});
  });
}

} // namespace slto
