//! Profile photos: overlapping soft shapes, different for each person and nobody's face.

use axum::http::StatusCode;

use crate::exchange::{Outcome, Refusal, Reply};
use crate::store::people::Person;

const PLACEHOLDER_GREY: u8 = 200;

type Colour = [f32; 3];

/// A ground and two accents each.
const PALETTES: [[Colour; 3]; 6] = [
    [[38., 70., 120.], [86., 164., 214.], [250., 214., 150.]],
    [[28., 110., 104.], [128., 204., 164.], [252., 232., 178.]],
    [[104., 62., 146.], [214., 128., 190.], [255., 208., 190.]],
    [[186., 74., 64.], [244., 152., 96.], [255., 226., 168.]],
    [[62., 78., 164.], [146., 152., 240.], [190., 236., 240.]],
    [[150., 52., 96.], [238., 126., 132.], [254., 222., 200.]],
];

pub fn of(person: &Person, side: u16) -> Outcome<Reply> {
    reply(side, &paint(person.id, side))
}

/// What SharePoint shows for everyone who has no photo.
pub fn placeholder(side: u16) -> Outcome<Reply> {
    reply(side, &vec![PLACEHOLDER_GREY; usize::from(side).pow(2) * 3])
}

fn reply(side: u16, pixels: &[u8]) -> Outcome<Reply> {
    let image = encode(side, pixels).map_err(|error| {
        Refusal::new(StatusCode::INTERNAL_SERVER_ERROR, "generalException", error.to_string())
    })?;
    Ok(Reply::new(StatusCode::OK, "image/png", image))
}

fn paint(seed: i64, side: u16) -> Vec<u8> {
    let mut random = fastrand::Rng::with_seed(seed.cast_unsigned());
    let [ground, hill, sun] = PALETTES[random.usize(..PALETTES.len())];
    let discs = [
        (sun, 0.3 + 0.4 * random.f32(), 0.3 + 0.12 * random.f32(), 0.17),
        (hill, 0.3 * random.f32(), 1.1, 0.58),
        (mix(hill, sun, 0.45), 0.7 + 0.3 * random.f32(), 1.2, 0.58),
    ];
    let size = f32::from(side);
    let pixel = |x: f32, y: f32| {
        discs.iter().fold(
            mix(ground, hill, 0.6 * y),
            |under, &(colour, centre_x, centre_y, radius)| {
                let pixels_inside = (radius - (x - centre_x).hypot(y - centre_y)) * size;
                mix(under, colour, 0.92 * pixels_inside.clamp(0., 1.))
            },
        )
    };
    let places =
        (0..side).flat_map(|y| (0..side).map(move |x| (f32::from(x) / size, f32::from(y) / size)));
    places.flat_map(|(x, y)| pixel(x, y).map(|channel| channel as u8)).collect()
}

fn mix(from: Colour, to: Colour, share: f32) -> Colour {
    std::array::from_fn(|channel| from[channel] + (to[channel] - from[channel]) * share)
}

fn encode(side: u16, pixels: &[u8]) -> Result<Vec<u8>, png::EncodingError> {
    let mut image = Vec::new();
    let mut encoder = png::Encoder::new(&mut image, side.into(), side.into());
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels)?;
    writer.finish()?;
    Ok(image)
}
