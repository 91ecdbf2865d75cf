// The wheel, or the large lantern that takes its place when it is not in play.
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Notice, Ring } from "../../../format/picture/board-model.ts";
import { type Bead, beadsOf } from "../../../format/picture/layout.ts";
import type { Theme } from "../../../format/picture/theme.ts";
import { SPIN_MS } from "../../protocol.ts";
import type { Scene } from "../show.ts";
import { Fit } from "./fit.tsx";
import { IconShape, InlineIcon, LanternShape } from "./shapes.tsx";

const LAPS = 2;
const SMALLEST_ICON = 7;

export function Centre({ scene, theme }: { scene: Scene; theme: Theme }): VNode {
  const centre = scene.spin ?? scene.frame.centre;
  return (
    <div class="centre">
      {centre.kind === "ring" ? (
        <Wheel ring={centre} scene={scene} theme={theme} />
      ) : (
        <BigLantern {...centre} />
      )}
    </div>
  );
}

/** The ring turns until the bead that came up is at the top, under the pointer. */
function Wheel({ ring, scene, theme }: { ring: Ring; scene: Scene; theme: Theme }): VNode {
  const beads = beadsOf(ring.wedges, theme);
  const chosen = ring.pointer === null ? undefined : beads[ring.pointer];
  const result = scene.spin ? undefined : chosen;

  const turned = useRef({ degrees: 0, spin: scene.spin }).current;
  if (chosen) {
    const wanted = Math.round((Math.atan2(-chosen.x, -chosen.y) * 18_000) / Math.PI) / 100;
    const ahead = (((wanted - turned.degrees) % 360) + 360) % 360;
    if (ahead > 0.1 && ahead < 359.9) turned.degrees += ahead;
  }
  if (scene.spin && scene.spin !== turned.spin) turned.degrees += 360 * LAPS;
  turned.spin = scene.spin;
  const style = {
    "--turn": `${turned.degrees}deg`,
    "--turning": `${scene.isLive ? SPIN_MS : 0}ms`,
  };

  return (
    <div class={scene.spin ? "wheel spinning" : "wheel"} style={style}>
      <svg class="ring" viewBox="-160 -160 320 320" aria-hidden="true">
        <circle class="string" r={theme.sizes.ring.radius} />
        {beads.map((bead, position) => (
          <BeadShape key={position} bead={bead} isChosen={bead === result} theme={theme} />
        ))}
      </svg>
      <InlineIcon name="arrow" class="pointer" />
      {result ? (
        <div
          class={`result ${result.wedge.kind}`}
          style={{ background: result.fill, color: result.ink }}
        >
          {result.wedge.kind !== "amount" && <InlineIcon name={result.wedge.kind} class="emblem" />}
          <Fit class="caption" text={ring.caption} />
        </div>
      ) : (
        <InlineIcon name="spark" class="spark" />
      )}
    </div>
  );
}

function BeadShape(props: { bead: Bead; isChosen: boolean; theme: Theme }): VNode {
  const { x, y, radius, wedge, fill, ink } = props.bead;
  const { edge, dimEdge } = props.theme;
  const stroke = edge ?? (fill === props.theme.ink ? dimEdge : "none");
  return (
    <g transform={`translate(${x} ${y})`} style={{ color: ink }}>
      {props.isChosen && <circle class="chosen" r={Math.max(radius, SMALLEST_ICON) + 3} />}
      <circle r={radius} fill={fill} stroke={stroke} stroke-width={Math.min(2, radius / 6)} />
      {wedge.kind !== "amount" && radius >= SMALLEST_ICON && (
        <g class="upright">
          <IconShape name={wedge.kind} radius={radius * 0.78} />
        </g>
      )}
    </g>
  );
}

function BigLantern({ heading, feature, detail }: Notice): VNode {
  return (
    <div class="big-lantern">
      <svg class="lit" viewBox="-122 -122 244 244" aria-hidden="true">
        <circle class="halo" r="107" />
        <LanternShape />
      </svg>
      <p>
        <Fit class="heading" text={heading} />
        <Fit class="feature" text={feature} />
        <Fit class="heading" text={detail} />
      </p>
    </div>
  );
}
