//! The arithmetic of a small neural network whose weights are stored as whole numbers.
//!
//! Only additions and multiplications are used, in a fixed order, so a network gives the same bits
//! on every platform.

/// A weight is stored multiplied by this scale.
const WEIGHT_SCALE: f64 = 1024.0;

/// A unit's bias, and its weight for each of `INPUTS` inputs.
pub(super) type Unit<const INPUTS: usize> = (i16, [i16; INPUTS]);

pub(super) fn weighted_sum<const INPUTS: usize>(
    (bias, weights): &Unit<INPUTS>,
    inputs: &[f64; INPUTS],
) -> f64 {
    let products = weights.iter().zip(inputs).map(|(&weight, input)| f64::from(weight) * input);
    (products.sum::<f64>() + f64::from(*bias)) / WEIGHT_SCALE
}

/// The outputs of a layer of rectified linear units: each weighted sum, or 0 if that is negative.
pub(super) fn hidden_layer<const INPUTS: usize, const UNITS: usize>(
    units: &[Unit<INPUTS>; UNITS],
    inputs: &[f64; INPUTS],
) -> [f64; UNITS] {
    units.each_ref().map(|unit| weighted_sum(unit, inputs).max(0.0))
}
