import { type ModelAnswer, type ModelRequest, ProviderError, type RequestPart } from "@openclaw/pdf-providers";
import pMap from "p-map";
import type { Excerpt } from "../choose-pages/select-excerpt.ts";
import { AnswerError, PlanError } from "../errors.ts";
import { type Question, requestsAtOnce } from "../question.ts";
import { systemText } from "../requests/instructions.ts";
import { imageBytesOf, type Load, type Room, roomAfter, roomForFewerRows, roomIn } from "../requests/room.ts";
import type { Form } from "../schema/answer-schema.ts";
import { cutOff, type FormedAnswer, sendInForm } from "../schema/send-in-form.ts";

export interface Batch<Item> extends Load {
  items: Item[];
}

/** How one kind of material, pages or findings, becomes requests. */
export interface Job<Item extends { order: number }, Plan extends Batch<Item>, Content> {
  stage: "ask" | "join";
  /** Fewer pages to a request then make for a shorter reply. */
  gathersLists?: boolean;
  pack(items: readonly Item[], room: Room): Plan[];
  /** A request that is `alone` holds all the material, so its reply is the answer. Without `parts`, none is sent. */
  write(plan: Plan, room: Room, alone: boolean): Promise<{ content: Content; parts?: RequestPart[]; form?: Form }>;
}

export interface Outcome<Content> {
  order: number;
  content: Content;
  alone: boolean;
  reply?: FormedAnswer;
}

const DEFAULT_MAX_REQUESTS = 64;
/** Someone who asks for many pages expects the requests that they take. */
const PAGES_PER_ALLOWED_REQUEST = 2;

/** Sends the requests of one question to one model, and learns from refusals how much the model really takes. */
export class RequestRunner {
  room: Room;
  readonly #question: Question;
  readonly #system: string;
  readonly #maxRequests: number;
  #sent = 0;

  constructor(question: Question, excerpts: readonly Excerpt[]) {
    this.#question = question;
    this.#system = systemText(excerpts.length, false, question.schema !== undefined);
    const pages = Math.max(...excerpts.map((excerpt) => excerpt.pages.length));
    this.#maxRequests =
      question.maxRequests ?? Math.max(DEFAULT_MAX_REQUESTS, Math.ceil(pages / PAGES_PER_ALLOWED_REQUEST));
    this.room = roomIn(question, this.#system);
  }

  /** Every item ends in an outcome, or the whole job fails. */
  async run<Item extends { order: number }, Plan extends Batch<Item>, Content>(
    job: Job<Item, Plan, Content>,
    items: readonly Item[],
  ): Promise<Outcome<Content>[]> {
    const outcomes: Outcome<Content>[] = [];
    let waiting = items;
    while (waiting.length > 0) {
      const left = await this.#round(job, job.pack(waiting, this.room), outcomes);
      waiting = left.flatMap((plan) => plan.items).sort((a, b) => a.order - b.order);
    }
    return outcomes.sort((a, b) => a.order - b.order);
  }

  /** Stops starting requests at the first refusal for size, and returns the plans that have to be packed again. */
  async #round<Item extends { order: number }, Plan extends Batch<Item>, Content>(
    job: Job<Item, Plan, Content>,
    plans: readonly Plan[],
    outcomes: Outcome<Content>[],
  ): Promise<Plan[]> {
    const { room } = this;
    const total = outcomes.length + plans.length;
    const alone = total === 1;
    this.#checkCap(plans.length + (alone ? 0 : 1));
    this.#report(job.stage, outcomes.length, total);

    const left = new Set(plans);
    const failure = new AbortController();
    const refusals: { room: Room; tokens: number }[] = [];
    const attempt = async (plan: Plan): Promise<void> => {
      if (refusals.length > 0 || failure.signal.aborted) return;
      const { content, parts, form } = await job.write(plan, room, alone);
      const request = parts && { system: this.#system, parts, maxOutputTokens: room.outputTokens };
      try {
        const reply = request && (await sendInForm((each) => this.#send(each, alone, failure.signal), request, form));
        // Prose can say that its notes were cut off. Data cannot.
        if (reply?.truncated && this.#question.schema) throw cutOff();
        outcomes.push({ order: plan.items[0]?.order ?? 0, content, alone, reply });
        left.delete(plan);
        if (!alone) this.#report(job.stage, outcomes.length, total);
      } catch (error) {
        const listTooLong = job.gathersLists && error instanceof AnswerError && error.code === "answer_cut_off";
        const next = listTooLong
          ? roomForFewerRows(room, plan)
          : request && error instanceof ProviderError && roomAfter(error.code, room, plan, request);
        if (!next) throw error;
        refusals.push({ room: next, tokens: plan.tokens });
      }
    };
    const concurrency = requestsAtOnce(this.#question.model);
    await pMap(plans, (plan) => attempt(plan).catch((error: unknown) => failure.abort(error)), { concurrency });
    failure.signal.throwIfAborted();
    // Of several refusals, the largest request gives the largest next room, and so the fewest parts.
    this.room = refusals.sort((a, b) => b.tokens - a.tokens)[0]?.room ?? room;
    return [...left];
  }

  #send(request: ModelRequest, final: boolean, signal: AbortSignal): Promise<ModelAnswer> {
    if (imageBytesOf(request) > this.#question.model.limits.imageBytes) {
      throw new ProviderError("request_too_large", "the images are over the provider's size limit");
    }
    this.#sent++;
    return this.#question.send(request, { purpose: final ? "answer" : "notes", signal });
  }

  #checkCap(planned: number): void {
    if (this.#sent + planned <= this.#maxRequests) return;
    throw new PlanError(
      "too_many_requests",
      `reading these pages would take ${this.#sent + planned} requests and the limit is ${this.#maxRequests}: ` +
        "ask for fewer pages or files, or use a larger model",
    );
  }

  #report(stage: "ask" | "join", done: number, total: number): void {
    const { onProgress } = this.#question;
    if (stage === "join") onProgress?.({ stage, message: "Joining the findings", done, total });
    else if (total === 1) onProgress?.({ stage, message: "Asking the model" });
    else onProgress?.({ stage, message: `Read ${done} of ${total} parts`, done, total });
  }
}
