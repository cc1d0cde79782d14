// The page's script. Its parts share one scope, in this order.
import { ADDRESS } from "./address.ts";
import { CONTENT } from "./content.ts";
import { EVENTS } from "./events.ts";
import { FILTER } from "./filter.ts";

export const SCRIPT = [CONTENT, FILTER, ADDRESS, EVENTS].join("");
