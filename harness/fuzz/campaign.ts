import fc from "fast-check";
import { capabilitiesOf } from "../protocol/index.ts";
import { UsageError } from "../usage-error.ts";
import { compare, compareTogether, type Difference, type Pair } from "./compare.ts";
import { explains, type Group, isAlike, join } from "./groups.ts";
import type { Draft } from "./program.ts";
import { traitsOf } from "./recipes.ts";
import { shrunk, TRIES_PER_SHRINK } from "./shrink.ts";
import { TOPICS } from "./topics/index.ts";

/** The tries that a campaign has for all its shrinking: these, and one more for each run. */
const FIRST_TRIES = 600;

export interface Tally {
  done: number;
  /** How many programs of each topic were compared. The rest of the runs were discarded. */
  compared: Record<string, number>;
  groups: Set<Group>;
}

export interface Campaign extends Pair {
  seed: number;
  runs: number;
  /** Is called after each run. */
  progress?(tally: Tally): void;
}

export async function runCampaign(campaign: Campaign): Promise<Tally> {
  const { runtime, seed, runs } = campaign;
  const declares = (capability: string): boolean => capabilitiesOf(runtime.hello.capabilities).has(capability);
  const topics = TOPICS.filter(({ needs }) => needs.every(declares)).map((topic) => ({
    ...topic,
    drafts: topic.drafts(declares),
  }));
  if (topics.length === 0)
    throw new UsageError('the runtime does not declare "start", which every generated program needs');
  const tally: Tally = { done: 0, compared: {}, groups: new Set() };
  const budget = { tries: FIRST_TRIES };

  async function count(topic: string, draft: Draft, found: Difference[]): Promise<void> {
    tally.compared[topic] = (tally.compared[topic] ?? 0) + 1;
    const counted = new Set<Group>();
    for (const example of found) {
      const raw: Group = {
        topic,
        traits: traitsOf(draft.recipe),
        symptoms: [example.symptom],
        example,
        run: tally.done,
        count: 0,
      };
      // The tries that each run adds are saved up, since a few shrink nothing.
      const belongsTo = budget.tries >= TRIES_PER_SHRINK ? explains : isAlike;
      const known = [...tally.groups].find((group) => belongsTo(group, raw));
      const group = known ?? join(tally.groups, await shrunk(campaign, raw, draft, budget));
      if (!counted.has(group)) group.count++;
      counted.add(group);
    }
  }

  while (tally.done < runs) {
    for (const { name, drafts, share, together } of topics) {
      const numRuns = Math.min(share, runs - tally.done);
      const turn = fc.sample(drafts, { seed: (Math.imul(seed, 0x9e3779b1) + tally.done) | 0, numRuns, unbiased: true });
      const programs = together && turn.map((draft, index) => draft.write(String(index)));
      const shared = programs && (await compareTogether(campaign, programs));
      for (const [index, draft] of turn.entries()) {
        const found = shared?.[index] ?? (await compare(campaign, draft.write("")));
        tally.done++;
        budget.tries++;
        if (found) await count(name, draft, found);
        campaign.progress?.(tally);
      }
    }
  }
  return tally;
}
