import type { DeliveredBoard } from "../../games/matches/match.ts";
import type { Library } from "../../packs/library.ts";
import type { BoardImages } from "../images/board-images.ts";
import type { Post } from "../messages/markup.ts";
import { type MatchMessage, matchPost } from "../messages/match.ts";

export interface RenderDependencies {
  images: Pick<BoardImages, "board" | "spin">;
  library: Pick<Library, "themes">;
}

/** A board that is about to be sent. */
export interface OutgoingBoard {
  message: MatchMessage;
  /** The board that it edits or replaces. */
  previous: DeliveredBoard | null;
  isEdit: boolean;
  hasPicture: boolean;
  hasAnimation: boolean;
}

/** The board as one post, with its picture and the spin's animation if it has them. */
export async function render(
  { message, hasPicture, hasAnimation }: OutgoingBoard,
  { images, library }: RenderDependencies,
): Promise<Post> {
  const { match, translator } = message;
  const { game, place } = match;
  if (!game && !match.isOver) {
    const themes = await library.themes({ scopeId: place.scopeId, isManager: false });
    return matchPost({ ...message, themes });
  }
  if (!game || !(hasPicture || hasAnimation)) return matchPost(message);
  const [picture, spin] = await Promise.all([
    hasPicture ? images.board(place.scopeId, game, translator, undefined, match.style) : undefined,
    hasAnimation ? images.spin(place.scopeId, game, translator) : undefined,
  ]);
  const post = matchPost(message, picture);
  if (!spin) return post;
  const animation = { name: "spin.gif", data: spin.gif, description: spin.altText };
  return { ...post, files: [...(post.files ?? []), animation] };
}

/** Stays the same across a restart, so that Discord ignores a second try at the same post. */
export function nonceOf({ message: { match }, previous }: OutgoingBoard): string {
  return `${match.id}-${match.revision}-${previous?.id?.slice(-6) ?? ""}`;
}
