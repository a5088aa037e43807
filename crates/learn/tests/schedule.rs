//! The schedule's arithmetic.

use learn::Memory;
use words::daily::Day;

/// The numbers are those of ts-fsrs 4.3.1, with `enable_short_term: false`.
#[test]
fn the_schedule_agrees_with_another_implementation() {
    let histories: [&[_]; 4] = [
        &[
            (0, true, 1.1829, 6.5085),
            (1, true, 3.7396, 6.4331),
            (5, true, 12.2553, 6.3594),
            (19, true, 37.2930, 6.2874),
            (62, true, 102.9913, 6.2171),
        ],
        &[
            (0, false, 0.4072, 7.2102),
            (1, false, 0.2749, 9.1987),
            (2, false, 0.2157, 10.0),
            (3, false, 0.1876, 10.0),
            (4, false, 0.1741, 10.0),
        ],
        &[
            (0, false, 0.4072, 7.2102),
            (1, true, 2.6052, 7.1183),
            (3, true, 6.5479, 7.0286),
            (9, false, 1.6644, 9.0213),
            (10, true, 2.7598, 8.8870),
        ],
        &[
            (0, true, 1.1829, 6.5085),
            (30, true, 26.1369, 6.4331),
            (31, true, 27.8923, 6.3594),
            (200, false, 6.2807, 8.3677),
            (201, true, 7.5249, 8.2487),
        ],
    ];
    for history in histories {
        history
            .iter()
            .fold(None, |before, &(day, is_right, stability, difficulty)| {
                let memory = Memory::after(before, Day(day), is_right);
                assert!(
                    (memory.stability - stability)
                        .abs()
                        .max((memory.difficulty - difficulty).abs())
                        < 1e-4,
                    "{memory:?}"
                );
                Some(memory)
            });
    }
}
