// Runs before each test file, also where several share a process.
import { afterAll } from "vitest";
import { removeFolders } from "./folder.ts";

afterAll(removeFolders);
