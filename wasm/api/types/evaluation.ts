/** The results of the six evaluators, which each answer one question about one moment. */
import type { BindingType, EntityType, WeatherResponse } from "./input.js";
import type { Result } from "./issue.js";

/** A result's own fields are null when its request could not be read. */
type Evaluation<Fields> = Result & { [Key in keyof Fields]: Fields[Key] | null };

export interface BoundLocation {
  blockId: string | null;
  variantId: string | null;
  locationId: string;
  bindingType: BindingType;
  interactionTag: string | null;
  ownerNpcId: string | null;
  owned: boolean;
  requiresReservation: boolean;
}

export interface BindingResult extends Result {
  boundLocations: BoundLocation[];
  reason: string | null;
}

export type ScheduleResult = Evaluation<{
  variantId: string;
  blockId: string;
  activity: string;
  locationId: string;
  activityTag: string;
  behaviorTag: string;
  /** Null in a gap that has no end within ten years. */
  minutesRemaining: number;
  nextBlockId: string;
  needsTravel: boolean;
  /** The NPC is away, and so has no block, activity, location or tags. */
  absent: boolean;
  reason: string;
}>;

export type PathResult = Evaluation<{ path: string[]; minutes: number; reason: string }>;

export interface WeatherCommand {
  issued: boolean;
  response: WeatherResponse;
  targetLocationId: string | null;
  activityTag: string;
  behaviorTag: string;
  routeIndoors: boolean;
  priority: number;
}

export interface WeatherEvent {
  interruptionId: string;
  type: "Weather";
  priority: number;
  targetLocationId: string;
  activityTag: string;
  behaviorTag: string;
  active: boolean;
  resolved: boolean;
  returnToSchedule: boolean;
  suppressCommand: boolean;
  dialogue: boolean;
}

export type WeatherResult = Evaluation<{
  execution: ScheduleResult;
  binding: BindingResult;
  ruleId: string;
  response: WeatherResponse;
  command: WeatherCommand;
  event: WeatherEvent;
  reason: string;
}>;

export interface InterruptionCommand {
  /** Only a request with a `run` gets a Hold. */
  kind: "Interrupt" | "Resume" | "Hold";
  issued: boolean;
  interruptionId: string | null;
  targetLocationId: string | null;
  activityTag: string;
  behaviorTag: string;
  pauseSchedule: boolean;
  resumeSchedule: boolean;
  routeIndoors: boolean;
  priority: number;
  interruptedBlockId: string | null;
  tags: [activityTag: string, behaviorTag: string];
}

export type InterruptionResult = Evaluation<{
  activeBlockId: string;
  selectedInterruptionId: string;
  resumeSchedule: boolean;
  routeIndoors: boolean;
  command: InterruptionCommand;
  reason: string;
}>;

export type Collider = "Enabled" | "Disabled" | "Absent";

export interface EntityCapabilities {
  type: EntityType;
  tag: string;
  behaviors: boolean;
  dialogues: boolean;
  interactions: boolean;
  emotes: boolean;
  bodyCollider: Collider;
  triggerCollider: Collider;
  pusher: boolean;
  mass: number;
  farFading: boolean;
  initialBehavior: boolean;
  secondCollider: boolean;
}

export interface FrameUpdate {
  pusher: { enabled: boolean; height: number; radius: number; centerY: number } | null;
  checkEmote: boolean;
  alpha: number;
}

export type EntityResult = Evaluation<EntityCapabilities & { frame: FrameUpdate; reason: string }>;
