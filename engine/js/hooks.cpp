// Hands what QuickJS reports to the realm that it happens in.
#include "js/quickjs/hooks.h"

#include "js/inspector.h"
#include "js/realm.h"

using loopscope::js::Inspector;
using loopscope::js::Realm;

uint32_t probe_reserve_site(JSContext* ctx, const uint8_t* source) {
  // Guest libraries are compiled outside any realm.
  Realm* realm = Realm::of(ctx);
  return realm != nullptr ? realm->probe().reserveSite(source) : 0;
}

void probe_define_site(JSContext* ctx, uint32_t id, const ProbeSite* site) {
  Realm::of(ctx)->probe().defineSite(id, *site);
}

int probe_reach(JSContext* ctx, uint32_t site) {
  const auto outcome = Realm::of(ctx)->probe().reach(site);
  if (outcome == loopscope::js::Probe::Reached::Stopped) qjs_throw_uncatchable(ctx);
  return static_cast<int>(outcome);
}

void probe_skipped(JSContext* ctx, uint32_t probes, uint32_t steps) { Realm::of(ctx)->probe().skipped(probes, steps); }

int probe_enter(JSContext* ctx, const ProbeFrame* frame) { return Realm::of(ctx)->probe().enter(*frame) ? 0 : -1; }

uint32_t probe_current_site(JSContext* ctx) { return Realm::of(ctx)->loop().recorder().site(); }

void probe_exit(JSContext* ctx, ProbeExit how, JSValueConst exception) { Realm::of(ctx)->probe().exit(how, exception); }

uint32_t probe_promise_created(JSContext* ctx) { return Realm::of(ctx)->promises().created(); }

void probe_promise_locked(JSContext* ctx, uint32_t promise, uint32_t follows) {
  Realm::of(ctx)->promises().locked(promise, follows);
}

void probe_promise_settled(JSContext* ctx, uint32_t promise, JSValueConst value, int rejected) {
  Realm::of(ctx)->promises().settled(promise, value, rejected != 0);
}

uint32_t probe_reaction_added(JSContext* ctx, uint32_t promise, uint32_t derived, const JSValueConst* handlers) {
  return Realm::of(ctx)->promises().reactionAdded(promise, derived, handlers);
}

void probe_enqueue_job(JSContext* ctx, const ProbeJob* job) {
  Realm& realm = *Realm::of(ctx);
  if (job->kind == PROBE_JOB_CLEANUP) {
    // Real engines collect garbage when they please, and may never call a FinalizationRegistry's callback.
    return;
  }
  if (job->kind != PROBE_JOB_IMPORT) return realm.promises().enqueue(*job);
  if (!realm.hooks.scheduleImport)
    return realm.loop().stop({.reason = loopscope::End::Reason::Unsupported, .subject = "import()"});
  const std::string specifier = loopscope::js::Value::retain(ctx, job->subject).stringOr();
  realm.hooks.scheduleImport(specifier, realm.promises().workOf(*job, false));
}

int64_t probe_date_now(JSContext* ctx) {
  return Realm::kEpochMilliseconds + Realm::of(ctx)->readClock() / loopscope::kMillisecond;
}

void probe_object_created(JSRuntime* rt, const void* object) { Inspector::of(rt).created(object); }

void probe_object_freed(JSRuntime* rt, const void* object) { Inspector::of(rt).freed(object); }
