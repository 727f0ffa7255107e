//! Text for the line-up and the in-game menu.

use super::Language;
use crate::geometry::Edge;
use crate::rules::BuildingPlan;

impl Language {
    /// The name of a building plan of the 3D edition.
    pub(crate) fn plan_name(self, plan: BuildingPlan) -> &'static str {
        match plan {
            BuildingPlan::Tower => self.tower(),
            BuildingPlan::Corner => self.corner(),
            BuildingPlan::Steps => self.steps(),
            BuildingPlan::Pyramid => self.pyramid(),
        }
    }

    /// The name of the screen edge at which a player sits.
    pub(crate) fn edge_name(self, edge: Edge) -> &'static str {
        match edge {
            Edge::Bottom => self.bottom_edge(),
            Edge::Left => self.left_edge(),
            Edge::Top => self.top_edge(),
            Edge::Right => self.right_edge(),
        }
    }
}
