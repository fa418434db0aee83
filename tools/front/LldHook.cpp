// lld has no plugin interface, but its static library leaves the members of llvm::lto::LTO
// undefined. The linker's --wrap sends lld's calls here:
//
//   the constructor   gives the configuration
//   add               gives each bitcode file and its resolutions
//   getMaxTasks       asks for the number of objects, so slto plans here
//   run               takes the objects
//
// Other functions are wrapped as well: to see linker scripts and LLVM's options, to give lld
// objects where they lie, to put slto's options in a --reproduce archive, and to report a corrupt
// symbol table or a full disk where lld would crash. CMake reads the mangled names from this file.
// They, and the layouts of the arguments, belong to LLVM 22.

#include "tools/front/LldHook.h"

#include "lto/Backend.h"
#include "lto/base/OutputFile.h"
#include "lto/compile/Config.h"
#include "lto/threads/Cpus.h"
#include "lto/tuning/OpenMp.h"
#include "memmgr/Usage.h"
#include "tools/common/BitcodeChecks.h"
#include "tools/common/NewerClang.h"
#include "tools/front/Hook.h"
#include "tools/front/LldThreads.h"
#include "tools/front/NativeNeeds.h"
#include "tools/front/OutputBuffer.h"
#include "tools/front/ScriptPatterns.h"

#include "lld/Common/Driver.h"
#include "lld/Common/ErrorHandler.h"
#include "lld/Common/Reproduce.h"
#include "llvm/ADT/Statistic.h"
#include "llvm/BinaryFormat/Magic.h"
#include "llvm/LTO/LTO.h"
#include "llvm/Support/Parallel.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/SaveAndRestore.h"

LLD_HAS_DRIVER(elf)

using namespace llvm;

namespace slto {

/// Stands for a unique_ptr to a class whose header is not installed. It is only ever passed on.
using LldFile = std::unique_ptr<char>;

// clang-format off
HOOK(void, Construct, (lto::LTO *self, lto::Config config, lto::ThinBackend backend, unsigned partitions, lto::LTO::LTOKind kind),
     "_ZN4llvm3lto3LTOC1ENS0_6ConfigENS0_11ThinBackendEjNS1_7LTOKindE");
HOOK(Error, Add, (lto::LTO *self, std::unique_ptr<lto::InputFile> file, ArrayRef<lto::SymbolResolution> resolutions),
     "_ZN4llvm3lto3LTO3addESt10unique_ptrINS0_9InputFileESt14default_deleteIS3_EENS_8ArrayRefINS0_16SymbolResolutionEEE");
HOOK(unsigned, GetMaxTasks, (const lto::LTO *self),
     "_ZNK4llvm3lto3LTO11getMaxTasksEv");
HOOK(Error, Run, (lto::LTO *self, AddStreamFn addStream, FileCache cache),
     "_ZN4llvm3lto3LTO3runESt8functionIFNS_8ExpectedISt10unique_ptrINS_16CachedFileStreamESt14default_deleteIS5_EEEEjRKNS_5TwineEEENS_9FileCacheE");
HOOK(void, ReadLinkerScript, (void *context, MemoryBufferRef script),
     "_ZN3lld3elf16readLinkerScriptERNS0_3CtxEN4llvm15MemoryBufferRefE");
HOOK(std::optional<MemoryBufferRef>, ReadFile, (void *context, StringRef path),
     "_ZN3lld3elf8readFileERNS0_3CtxEN4llvm9StringRefE");
HOOK(std::string, CreateResponseFile, (const void *arguments),
     "_ZN3lld3elf18createResponseFileB5cxx11ERKN4llvm3opt12InputArgListE");
HOOK(Expected<std::unique_ptr<lto::InputFile>>, CreateInput, (MemoryBufferRef bitcode),
     "_ZN4llvm3lto9InputFile6createENS_15MemoryBufferRefE");
HOOK(Expected<std::unique_ptr<FileOutputBuffer>>, CreateOutput, (StringRef path, size_t size, unsigned flags),
     "_ZN4llvm16FileOutputBuffer6createENS_9StringRefEmj");
HOOK(bool, ParseLlvmOptions, (int count, const char *const *words, StringRef overview, raw_ostream *errors, vfs::FileSystem *files, const char *variable, bool doubleDashes),
     "_ZN4llvm2cl23ParseCommandLineOptionsEiPKPKcNS_9StringRefEPNS_11raw_ostreamEPNS_3vfs10FileSystemES2_b");
HOOK(LldFile, CreateObjectFile, (void *context, MemoryBufferRef object, StringRef archive, bool lazy),
     "_ZN3lld3elf13createObjFileERNS0_3CtxEN4llvm15MemoryBufferRefENS3_9StringRefEb");
// clang-format on

namespace {

struct Session {
  LinkerArguments arguments;
  ScriptPatterns scripts;
  bool isReadingScript = false, hasRead = false;
  StringRef lastRead;
  std::vector<Input> inputs;
  std::optional<Backend> backend;
  std::string planningError;
  std::vector<Object> objects;

  memmgr::MappedPages &pages() const { return arguments.settings.budget->pages; }
  bool usesStockBackend() const { return !arguments.stockBackendOption.empty(); }
};

/// The hooks have no argument to carry it.
Session *session;

/// The format of LLVM's llvm-lto2, which --save-temps promises.
void writeResolutions(raw_ostream &out, const lto::InputFile &file,
                      ArrayRef<lto::SymbolResolution> resolutions) {
  out << file.getName() << '\n';
  for (const auto [symbol, resolution] : zip_equal(file.symbols(), resolutions))
    out << "-r=" << file.getName() << ',' << symbol.getName() << ','
        << (resolution.Prevailing ? "p" : "")
        << (resolution.FinalDefinitionInLinkageUnit ? "l" : "")
        << (resolution.VisibleToRegularObj ? "x" : "") << (resolution.LinkerRedefined ? "r" : "")
        << '\n';
  out.flush();
}

/// With a number, this is what lld is given in place of a copy of the object.
constexpr StringLiteral ticket = "slto object ";

Error handOver(ArrayRef<Object> objects, const AddStreamFn &addStream, const Settings &settings) {
  // With these options lld writes out the bytes that it was given.
  const bool needsCopies = settings.savesTemps || settings.config.AlwaysEmitRegularLTOObj ||
                           settings.config.CGFileType != CodeGenFileType::ObjectFile;
  for (const auto [task, object] : enumerate(objects)) {
    if (object.bytes.empty())
      continue;
    Expected<std::unique_ptr<CachedFileStream>> stream = addStream(task, object.name);
    if (!stream)
      return stream.takeError();
    if (needsCopies)
      *(*stream)->OS << object.bytes;
    else
      *(*stream)->OS << ticket << task;
    if (Error error = (*stream)->commit())
      return error;
  }
  return Error::success();
}

} // namespace

void wrapConstruct(lto::LTO *self, lto::Config config, lto::ThinBackend backend,
                   unsigned partitions, lto::LTO::LTOKind kind) {
  if (session->usesStockBackend()) {
    realConstruct(self, std::move(config), std::move(backend), partitions, kind);
    return;
  }
  Settings &settings = session->arguments.settings;
  settings.config = std::move(config);
  settings.remarksFile = std::exchange(settings.config.RemarksFilename, {});
  settings.wantsRemarks = !settings.remarksFile.empty();
  dropSpentProfile(settings.config);
  settings.threads = countThreads(backend.getParallelism());
  settings.requiresUnifiedBitcode = kind != lto::LTO::LTOK_Default;
  settings.message = [](const Twine &text) { lld::message(text); };
  // lld destroys the object, so there has to be one. It never sees a file.
  realConstruct(self, lto::Config(), std::move(backend), 1, lto::LTO::LTOK_Default);
}

Error wrapAdd(lto::LTO *self, std::unique_ptr<lto::InputFile> file,
              ArrayRef<lto::SymbolResolution> resolutions) {
  if (session->usesStockBackend())
    return realAdd(self, std::move(file), resolutions);

  const Settings &settings = session->arguments.settings;
  if (settings.config.ResolutionFile)
    writeResolutions(*settings.config.ResolutionFile, *file, resolutions);
  Input &input = session->inputs.emplace_back();
  input.buffer = file->getFileBuffer();
  input.selectedByScript = session->scripts.select(file->getName(), settings.outputFile);
  // The names outlive `file`: lld has saved them, and says so with KeepSymbolNameCopies.
  input.resolutions.reserve(resolutions.size());
  for (const auto [symbol, resolution] : zip_equal(file->symbols(), resolutions))
    input.resolutions.push_back({.name = symbol.getName(),
                                 .prevailing = resolution.Prevailing != 0,
                                 .inAssembly = symbol.getIRName().empty(),
                                 .undefined = symbol.isUndefined(),
                                 .used = symbol.isUsed(),
                                 .visibleOutside = resolution.VisibleToRegularObj != 0,
                                 .exportDynamic = resolution.ExportDynamic != 0,
                                 .final = resolution.FinalDefinitionInLinkageUnit != 0,
                                 .redefined = resolution.LinkerRedefined != 0});
  return Error::success();
}

unsigned wrapGetMaxTasks(const lto::LTO *self) {
  if (session->inputs.empty())
    return realGetMaxTasks(self);
  if (Error error = Backend::plan(std::move(session->inputs), session->arguments.settings)
                        .moveInto(session->backend)) {
    session->planningError = toString(std::move(error));
    return 1;
  }
  return session->backend->objectCount();
}

Error wrapRun(lto::LTO *self, AddStreamFn addStream, FileCache cache) {
  const LinkerArguments &arguments = session->arguments;
  if (session->usesStockBackend()) {
    lld::message("slto: " + arguments.stockBackendOption +
                     " asks for ThinLTO's own files, so this link uses lld's stock backend",
                 lld::errorHandler().errs());
    return realRun(self, std::move(addStream), std::move(cache));
  }
  for (const std::string &warning : arguments.warnings)
    lld::warn(warning);
  Progress &progress = *arguments.settings.progress;
  if (!session->backend) {
    progress.hide();
    return createStringError(session->planningError);
  }

  const std::string &passStatistics = arguments.settings.config.StatsFile;
  if (!passStatistics.empty())
    EnableStatistics(/*DoPrintOnExit=*/false);
  Error failure = session->backend->run().moveInto(session->objects);
  progress.hide();
  if (failure)
    return failure;
  if (Error error = handOver(session->objects, addStream, arguments.settings))
    return error;
  if (!passStatistics.empty())
    if (Error error = writeFile(passStatistics, [](raw_ostream &out) { PrintStatisticsJSON(out); }))
      return error;
  // lld's threads can touch pages faster than they are released. The output doubles the objects.
  if (memmgr::resident().total + (2 * session->pages().bytes()) >
      arguments.settings.budget->bytes())
    parallel::strategy.ThreadsRequested = 1;
  if (arguments.settings.options.stopsBeforeLinking())
    lld::exitLld(lld::errorCount() == 0 ? 0 : 1);
  return Error::success();
}

LldFile wrapCreateObjectFile(void *context, MemoryBufferRef object, StringRef archive, bool lazy) {
  size_t task = 0;
  if (StringRef text = object.getBuffer();
      text.consume_front(ticket) && !text.getAsInteger(10, task))
    object = {session->objects[task].bytes, object.getBufferIdentifier()};
  else if (Settings &settings = session->arguments.settings; settings.options.memory)
    settings.memoryForNativeInputs += memoryToLink(object);
  return realCreateObjectFile(context, object, archive, lazy);
}

bool wrapParseLlvmOptions(int count, const char *const *words, StringRef overview,
                          raw_ostream *errors, vfs::FileSystem *files, const char *variable,
                          bool doubleDashes) {
  BumpPtrAllocator allocator;
  SmallVector<const char *> flags(ArrayRef(words, count).drop_front());
  // LLVM meets the same problem, and reports it.
  consumeError(
      cl::ExpansionContext(allocator, cl::TokenizeGNUCommandLine).expandResponseFiles(flags));
  // slto's commands come here too.
  if (session)
    append_range(session->arguments.settings.llvmFlags, flags);
  return realParseLlvmOptions(count, words, overview, errors, files, variable, doubleDashes);
}

void wrapReadLinkerScript(void *context, MemoryBufferRef script) {
  session->scripts.addScript(script.getBuffer());
  const SaveAndRestore reading(session->isReadingScript, true);
  realReadLinkerScript(context, script);
}

std::optional<MemoryBufferRef> wrapReadFile(void *context, StringRef path) {
  // What lld reads goes into a --reproduce archive and a --dependency-file.
  if (const std::string &tuning = session->arguments.settings.options.tuningFile;
      !std::exchange(session->hasRead, true) && !session->arguments.changesRoot &&
      sys::fs::is_regular_file(tuning))
    realReadFile(context, tuning);
  const std::optional<MemoryBufferRef> file = realReadFile(context, path);
  if (file)
    session->pages().add(session->lastRead = file->getBuffer());
  // A script reads the scripts that it includes, but also the libraries that it names.
  if (file && session->isReadingScript && identify_magic(file->getBuffer()) == file_magic::unknown)
    session->scripts.addScript(file->getBuffer());
  return file;
}

std::string wrapCreateResponseFile(const void *arguments) {
  std::string text = realCreateResponseFile(arguments);
  raw_string_ostream out(text);
  for (const StringRef setting : session->arguments.ownSettings) {
    auto [name, value] = setting.split('=');
    // As lld does for its own outputs, whose folders the archive does not have.
    if (is_contained({"stats", "why-missed", "write-jobs", "record", "report"}, name))
      value = sys::path::filename(value);
    const std::string archived = name == "tuning" ? lld::relativeToRoot(value) : "";
    if (!archived.empty())
      value = archived;
    out << "--slto-" << name << '=';
    sys::printArg(out, value, /*Quote=*/value.find_first_of("'\t\r\n") != StringRef::npos);
    out << '\n';
  }
  return text;
}

Expected<std::unique_ptr<lto::InputFile>> wrapCreateInput(MemoryBufferRef bitcode) {
  if (Error error = checkStructure(bitcode))
    return error;
  Expected<std::unique_ptr<lto::InputFile>> file = realCreateInput(bitcode);
  if (!file)
    return file;
  // The members of a thin archive come from no call of readFile.
  if (std::less()(bitcode.getBufferStart(), session->lastRead.begin()) ||
      std::less()(session->lastRead.end(), bitcode.getBufferEnd()))
    session->pages().add(bitcode.getBuffer());
  return file;
}

Expected<std::unique_ptr<FileOutputBuffer>> wrapCreateOutput(StringRef path, size_t size,
                                                             unsigned flags) {
  Expected<std::unique_ptr<FileOutputBuffer>> reserved =
      reserveOutput(path, size, flags, session->pages());
  if (!reserved || *reserved)
    return reserved;
  return realCreateOutput(path, size, flags);
}

bool runLld(LinkerArguments arguments) {
  // Like lld's own tables, it is left for the end of the process to free.
  session = new Session();
  session->arguments = std::move(arguments);
  limitLldThreads();
  const bool linked = lld::elf::link(session->arguments.forLld, outs(), errs(), /*exitEarly=*/true,
                                     /*disableOutput=*/false);
  if (!linked && !session->backend)
    noteNewerDriver(session->arguments.forLld);
  else if (!linked)
    noteMissingOpenMp(session->arguments.settings.options.tuningFile, session->arguments.forLld);
  return linked;
}

} // namespace slto
