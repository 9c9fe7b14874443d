#include "js/realm.h"

#include <algorithm>
#include <array>

#include "js/language.h"
#include "js/quickjs/language.h"

namespace loopscope::js {
namespace {

// Fixed, as QuickJS hands out class ids from a global counter. They lie past its own.
constexpr JSClassID kHostFunctionClass = 96;
constexpr JSClassID kGlobalLookupClass = 97;

std::vector<JSValue> borrow(const Values& values) {
  std::vector<JSValue> raw;
  raw.reserve(values.size());
  for (const Value& value : values) raw.push_back(value.raw());
  return raw;
}

bool anyThrew(const Values& values) {
  return std::any_of(values.begin(), values.end(), [](const Value& value) { return value.isException(); });
}

}  // namespace

Realm::Realm(Loop& loop, Arena& arena, const Stack& stack, const Libraries& libraries, std::string settingsJson,
             std::uint64_t seed)
    : loop_(loop),
      stack_(stack),
      bytecode_(libraries),
      settingsJson_(std::move(settingsJson)),
      context_(arena.open(loop.limits().heapBytes, [&loop] { loop.stopSoon("heapBytes"); }), {&arena}),
      probe_(loop, context()),
      promises_(loop, probe_, context()) {
  JSRuntime* runtime = JS_GetRuntime(context());
  JS_SetContextOpaque(context(), this);
  qjs_set_stack(context(), stack.bytes, stack.callBytes);
  qjs_seed_random(context(), seed);
  // Reaches the loops that have no probes: regular expressions and guest libraries.
  JS_SetInterruptHandler(
      runtime, [](JSRuntime*, void* self) { return static_cast<int>(!static_cast<Realm*>(self)->loop_.checkLimits()); },
      this);
  JS_SetHostPromiseRejectionTracker(
      runtime,
      [](JSContext* context, JSValueConst promise, JSValueConst reason, int handled, void*) {
        Realm& realm = *of(context);
        const bool isModules = realm.promises_.evaluatingModule && qjs_promise_id(promise) == 0;
        if (!realm.hooks.trackRejection || isModules || realm.loop_.stopped()) return;
        realm.hooks.trackRejection(Value::retain(context, promise), Value::retain(context, reason), handled != 0);
      },
      nullptr);
  installFunctionClass();
  installLanguage(*this);
  installGlobalLookup();
  installModuleLoader();
}

Realm::~Realm() {
  loop_.clear();
  hooks = {};
}

void Realm::installFunctionClass() {
  JSClassDef definition{};
  definition.class_name = "Function";
  definition.call = [](JSContext* context, JSValueConst function, JSValueConst self, int count, JSValueConst* arguments,
                       int flags) {
    const auto& body = *static_cast<Native*>(JS_GetOpaque(function, kHostFunctionClass));
    const std::span all(arguments, static_cast<std::size_t>(count));
    return body(Call(context, self, all, (flags & JS_CALL_FLAG_CONSTRUCTOR) != 0)).release();
  };
  JS_NewClass(JS_GetRuntime(context()), kHostFunctionClass, &definition);
  JS_SetClassProto(context(), kHostFunctionClass, global()["Function"]["prototype"].release());
}

// A prototype of the global object sees every name that the global lacks. Hosts have hundreds of globals, and this way
// a run pays only for those that it uses.
void Realm::installGlobalLookup() {
  static constexpr auto kLookUp = [](JSContext* context, JSPropertyDescriptor* found, JSValueConst, JSAtom atom) {
    Realm& realm = *of(context);
    const Value key = realm.adopt(JS_AtomToValue(context, atom));
    if (!key.isString()) return 0;
    const std::string name = key.stringOr();
    for (const auto& resolve : realm.hooks.missingGlobal) {
      resolve(name);
      if (realm.loop_.stopped()) qjs_throw_uncatchable(context);
      if (realm.loop_.stopped()) return -1;
      if (const int result = JS_GetOwnProperty(context, found, realm.global().raw(), atom); result != 0) return result;
      if (isLanguageGlobal(name)) break;
    }
    return 0;
  };
  static constexpr JSClassExoticMethods kMethods = [] {
    JSClassExoticMethods methods{};
    methods.get_own_property = kLookUp;
    return methods;
  }();
  JSClassDef definition{};
  definition.class_name = "Object";
  definition.exotic = const_cast<JSClassExoticMethods*>(&kMethods);
  JS_NewClass(JS_GetRuntime(context()), kGlobalLookupClass, &definition);
  const Value lookup =
      adopt(JS_NewObjectProtoClass(context(), global()["Object"]["prototype"].raw(), kGlobalLookupClass));
  JS_SetPrototype(context(), global().raw(), lookup.raw());
}

Value Realm::object(const Value& prototype) {
  return adopt(prototype.isUndefined() ? JS_NewObject(context()) : JS_NewObjectProto(context(), prototype.raw()));
}

Value Realm::array(const Values& elements) {
  if (anyThrew(elements)) return Value::exception();
  Value array = adopt(JS_NewArray(context()));
  std::uint32_t index = 0;
  for (Value element : elements) {
    JS_DefinePropertyValueUint32(context(), array.raw(), index++, element.release(), JS_PROP_C_W_E);
  }
  return array;
}

Deferred Realm::deferred() {
  std::array<JSValue, 2> settlers{JS_UNDEFINED, JS_UNDEFINED};
  Value promise = adopt(JS_NewPromiseCapability(context(), settlers.data()));
  return {std::move(promise), adopt(settlers[0]), adopt(settlers[1])};
}

const Value& Realm::settings() {
  if (settings_.isUndefined()) {
    settings_ = adopt(JS_ParseJSON(context(), settingsJson_.c_str(), settingsJson_.size(), "settings"));
  }
  return settings_;
}

Value Realm::function(std::string_view name, int length, Native body) {
  Value function = adopt(JS_NewObjectClass(context(), kHostFunctionClass));
  JS_SetOpaque(function.raw(), &natives_.emplace_back(std::move(body)));
  function.set("length", Value::number(length), JS_PROP_CONFIGURABLE);
  function.set("name", string(name), JS_PROP_CONFIGURABLE);
  return function;
}

void Realm::define(const Value& target, std::string_view name, int length, Native body) {
  target.set(name, function(name, length, std::move(body)));
}

Value Realm::call(const Value& function, const Values& arguments, const Value& self) {
  if (loop_.stopped()) return adopt(qjs_throw_uncatchable(context()));
  if (function.isException() || self.isException() || anyThrew(arguments)) return Value::exception();
  std::vector<JSValue> raw = borrow(arguments);
  return adopt(JS_Call(context(), function.raw(), self.raw(), static_cast<int>(raw.size()), raw.data()));
}

Value Realm::construct(const Value& constructor, const Values& arguments) {
  if (constructor.isException() || anyThrew(arguments)) return Value::exception();
  std::vector<JSValue> raw = borrow(arguments);
  return adopt(JS_CallConstructor(context(), constructor.raw(), static_cast<int>(raw.size()), raw.data()));
}

Value Realm::callBack(const Value& callback, const Values& arguments, const Value& self) {
  probe_.expectCallback(true);
  Value result = call(callback, arguments, self);
  probe_.expectCallback(false);
  return result;
}

ItemInfo Realm::item(std::string_view kind, const Value& callback, std::string_view detail) {
  const QjsHandler target = qjs_describe_handler(callback.raw());
  return {.kind = kind, .detail = detail, .callee = probe_.calleeOf(target.function, target.definition)};
}

Value Realm::stop(End end) {
  loop_.stop(std::move(end));
  return adopt(qjs_throw_uncatchable(context()));
}

Value Realm::unsupported(std::string_view api) {
  return stop({.reason = End::Reason::Unsupported, .subject = std::string(api)});
}

SiteId Realm::siteOf(const Value& error) {
  for (const SiteId site : {probe_.throwSite(error.raw()), loop_.recorder().site()}) {
    if (site != 0) return site;
  }
  return loop_.trace().items[loop_.running()].site;
}

Nanos Realm::readClock() {
  constexpr Nanos kFirstReadCost = 30;
  constexpr Nanos kMostReadCost = 100 * kMicrosecond;
  if (clockReader_ != loop_.running()) clockReads_ = 0;
  clockReader_ = loop_.running();
  loop_.clock().advance(std::min(kFirstReadCost + clockReads_++, kMostReadCost));
  return loop_.clock().shown();
}

}  // namespace loopscope::js
