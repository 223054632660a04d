import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import {
  Cloud,
  CloudFog,
  CloudLightning,
  CloudRain,
  CloudSnow,
  createElement,
  type IconNode,
  MessageCircle,
  Sparkles,
  Sun,
  SunMedium,
  Swords,
  ThermometerSnowflake,
  Umbrella,
} from "lucide";
import type { BuiltInWeatherType, EventType } from "../../wasm/api/types/input.js";

export const WEATHER_ICONS: Record<BuiltInWeatherType, IconNode> = {
  Sunny: Sun,
  Clear: SunMedium,
  Cloudy: Cloud,
  Fog: CloudFog,
  Rain: CloudRain,
  Storm: CloudLightning,
  Snow: CloudSnow,
  ExtremeCold: ThermometerSnowflake,
};

export const EVENT_ICONS: Record<EventType, IconNode> = {
  Combat: Swords,
  PlayerInteraction: MessageCircle,
  Weather: Umbrella,
  Custom: Sparkles,
};

export function icon(node: IconNode): unknown {
  return guard([node], () => createElement(node, { class: "icon", "aria-hidden": "true" }));
}

export interface ButtonOptions {
  /** The shortcut, for the tooltip. */
  key?: string;
  disabled?: boolean;
  class?: string;
}

export function iconButton(
  node: IconNode,
  label: string,
  action: (event: MouseEvent) => void,
  options: ButtonOptions = {},
): TemplateResult {
  return html`<button type="button" class="icon-button ${options.class ?? ""}" aria-label=${label}
    title=${options.key ? `${label} (${options.key})` : label} ?disabled=${options.disabled} @click=${action}
  >${icon(node)}</button>`;
}
