import { graphlib, layout } from "@dagrejs/dagre";

export interface Size {
  width: number;
  height: number;
}

export interface Point {
  x: number;
  y: number;
}

interface Sketch {
  nodes: Size[];
  edges: (Size & { from: number; to: number; back: boolean })[];
}

/** A node's point is its centre, and an edge's is that of its label. */
export interface Layout extends Size {
  nodes: Point[];
  edges: (Partial<Point> & { points: Point[] })[];
}

onmessage = ({ data: { nodes, edges } }: MessageEvent<Sketch>) => {
  const graph = new graphlib.Graph({ multigraph: true });
  const whole = { nodesep: 24, edgesep: 14, ranksep: 34, marginx: 16, marginy: 16 };
  graph.setGraph(whole);
  nodes.forEach((node, index) => graph.setNode(String(index), node));
  edges.forEach((edge, index) => {
    // Turned round, a back edge keeps its loop's header on top.
    const [from, to] = edge.back ? [edge.to, edge.from] : [edge.from, edge.to];
    graph.setEdge(String(from), String(to), edge, String(index));
  });
  layout(graph); // It writes its results into the labels that it was given.
  postMessage({ ...whole, nodes, edges });
};
