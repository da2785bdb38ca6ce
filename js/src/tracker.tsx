import { type ComponentChild, Fragment } from "preact";
import { useCallback, useRef, useState } from "preact/hooks";
import { Actions } from "./actions";
import { Board } from "./board/board";
import type { Bridge } from "./bridge";
import { Catcher } from "./bringing/panel";
import { Cards } from "./cards";
import { type Desk, DeskContext, type Problem } from "./desk";
import { Said } from "./drawers/drawer";
import { Header } from "./header";
import { Log } from "./log";
import { Menu, type MenuProps } from "./menu";
import { Announcer, Notices, Warning } from "./notices";
import { Odds, OddsSwitch } from "./odds";
import { RollPrompt } from "./prompt";
import { Aids } from "./teaching/aids";
import { Answers, Question } from "./teaching/lesson";
import type { Frame, Piece, Route } from "./types";

/** The reading order: header, sentence, board, turn order, actions, log. */
export function Tracker(props: { bridge: Bridge; frame: Frame; pieces: Piece[]; route: Route }) {
  const { bridge, frame, pieces, route } = props;
  const [drawer, setDrawer] = useState<ComponentChild>();
  const [menu, setMenu] = useState<Omit<MenuProps, "close">>();
  const [problem, warn] = useState<Problem>();
  const [odds, showOdds] = useState(false);
  const opened = useRef(0);

  const open = useCallback((content?: ComponentChild) => {
    warn(undefined);
    setDrawer(content && <Fragment key={opened.current++}>{content}</Fragment>);
  }, []);

  const play: Desk["play"] = async (order, stay) => {
    if (bridge.playing && bridge.kernel === "ready") return false;
    const message = typeof order === "string" ? { command: order } : order;
    const reply = await bridge.play({ ...message, revision: frame.revision });
    if (!reply || reply.stale) return false;
    warn(reply.error ? { text: reply.error, force: reply.force } : undefined);
    if (reply.error) return false;
    if (reply.said && !stay) open(<Said title={reply.command ?? ""} text={reply.said} />);
    else if (!stay) open();
    return true;
  };

  const desk: Desk = {
    ...{ bridge, frame, play, open, warn },
    menu: (anchor, title, items) => setMenu({ anchor, title, items }),
  };
  return (
    <DeskContext.Provider value={desk}>
      {frame.lesson ? (
        <Question page={frame.lesson} />
      ) : (
        <Header>
          <OddsSwitch on={odds} set={showOdds} />
        </Header>
      )}
      <Notices />
      <Board route={route} pieces={pieces} />
      <Cards shortcuts={route.shortcuts} />
      {frame.lesson && frame.lesson.kind !== "play" ? (
        <Answers page={frame.lesson} />
      ) : (
        !frame.staging?.forward && (
          <Actions>{frame.prompt && <RollPrompt prompt={frame.prompt} />}</Actions>
        )
      )}
      <Aids />
      {drawer}
      {problem && <Warning key={problem.text} problem={problem} />}
      {odds && !frame.lesson && <Odds />}
      <Log />
      {menu && <Menu key={menu.title} {...menu} close={() => setMenu(undefined)} />}
      <Catcher />
      <Announcer />
    </DeskContext.Provider>
  );
}
